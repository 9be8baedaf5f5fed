/* Runs CODE in the Python beside this file. A file manager would open a script in an editor. */

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **given) {
    char self[PATH_MAX] = "", python[PATH_MAX + 32];
    if (readlink("/proc/self/exe", self, sizeof self - 1) < 0) {
        perror("/proc/self/exe");
        return 127;
    }
    snprintf(python, sizeof python, "%.*s/python/bin/python", (int)(strrchr(self, '/') - self), self);

    char *start[] = {python, "-I", "-c", "import sys; del sys.argv[0]; " CODE, self};
    size_t fixed = sizeof start / sizeof *start;
    char *arguments[fixed + count];
    memcpy(arguments, start, sizeof start);
    memcpy(arguments + fixed, given + 1, count * sizeof *given); /* with the closing NULL */
    execv(python, arguments);
    perror(python);
    return 127;
}
