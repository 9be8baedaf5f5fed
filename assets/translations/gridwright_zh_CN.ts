<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>gridwright</name>
    <message>
        <source>Line {line}, column {column}: the document is not valid JSON ({cause}).</source>
        <translation>第 {line} 行第 {column} 列：文档不是有效的 JSON（{cause}）。</translation>
    </message>
    <message>
        <source>The document is nested too deeply, or holds a number that is too long.</source>
        <translation>文档嵌套过深，或含有过长的数字。</translation>
    </message>
    <message>
        <source>This is JSON, but not a Gridwright document.</source>
        <translation>这是 JSON 文件，但不是 Gridwright 文档。</translation>
    </message>
    <message>
        <source>A newer Gridwright saved this document, in format version {found}. This one reads version {known}.</source>
        <translation>此文档由更新版本的 Gridwright 保存，格式版本为 {found}。当前版本只能读取格式版本 {known}。</translation>
    </message>
    <message>
        <source>Puzzle {number}: {cause}</source>
        <translation>第 {number} 个谜题：{cause}</translation>
    </message>
    <message>
        <source>The document holds no puzzle.</source>
        <translation>文档中没有谜题。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be one of: {choices}.</source>
        <translation>“{key}”应为以下之一：{choices}。</translation>
    </message>
    <message>
        <source>It refers to cases that the document does not hold.</source>
        <translation>它引用了文档中不存在的数据。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a list of objects.</source>
        <translation>“{key}”应为对象列表。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a whole number from 1.</source>
        <translation>“{key}”应为不小于 1 的整数。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be text.</source>
        <translation>“{key}”应为文本。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Line {line}, case {case}: {reason}</source>
        <translation>第 {line} 行，第 {case} 组数据：{reason}</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>{format} does not take this:</source>
        <translation>{format} 不接受以下内容：</translation>
    </message>
    <message>
        <source>{n} more puzzle does not fit.</source>
        <translation>另有 {n} 个谜题不符合要求。</translation>
    </message>
    <message>
        <source>{n} more puzzles do not fit.</source>
        <translation>另有 {n} 个谜题不符合要求。</translation>
    </message>
    <message>
        <source>Stopped before the end, so nothing was written.</source>
        <translation>中途停止，未写入任何内容。</translation>
    </message>
    <message>
        <source>There is no puzzle to write.</source>
        <translation>没有可导出的谜题。</translation>
    </message>
    <message>
        <source>There are {count} puzzles, and a file holds {n}.</source>
        <translation>共有 {count} 个谜题，而一个文件只能放 {n} 个。</translation>
    </message>
    <message>
        <source>There are {count} puzzles, and a file holds at most {n}.</source>
        <translation>共有 {count} 个谜题，而一个文件最多放 {n} 个。</translation>
    </message>
    <message>
        <source>Case {case}, {name}: {text}</source>
        <translation>第 {case} 组，{name}：{text}</translation>
    </message>
    <message>
        <source>Case {case}: {text}</source>
        <translation>第 {case} 组：{text}</translation>
    </message>
    <message>
        <source>Another input begins on line {line}. Only the first was read.</source>
        <translation>第 {line} 行开始是另一份输入，只读取了第一份。</translation>
    </message>
    <message>
        <source>Line {line} is not part of a case and was left out: {text}</source>
        <translation>第 {line} 行不属于任何一组数据，已略过：{text}</translation>
    </message>
    <message>
        <source>Lines {first} to {last} are not part of a case and were left out, from {text} on.</source>
        <translation>第 {first} 至 {last} 行不属于任何一组数据，已略过，开头为 {text}。</translation>
    </message>
    <message>
        <source>Expected the mask of row {row} of {size}, a number below 2^{size}, but found {found}.</source>
        <translation>此处应为第 {row} 行（共 {size} 行）的掩码，即小于 2^{size} 的数，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Case {case}, from line {line}, has a mask of exactly 2^N, which was read as 0.</source>
        <translation>第 {case} 组（从第 {line} 行起）有一个掩码恰为 2^N，已按 0 读取。</translation>
    </message>
    <message>
        <source>{n} cases have a mask of exactly 2^N, which was read as 0. The first is case {case}, from line {line}.</source>
        <translation>有 {n} 组数据的掩码恰为 2^N，已按 0 读取。最先出现在第 {case} 组（从第 {line} 行起）。</translation>
    </message>
    <message>
        <source>Case {case}, from line {line}, is spread over lines unlike the others. Check that no line is missing there.</source>
        <translation>第 {case} 组（从第 {line} 行起）的分行方式与其他组不同，请检查是否缺行。</translation>
    </message>
    <message>
        <source>Expected the name of a board, but found {found}.</source>
        <translation>此处应为棋盘的名称，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected row {row} of {rows}, but found {found}.</source>
        <translation>此处应为第 {row} 行（共 {rows} 行），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected one of the characters {alphabet}, but found {found}.</source>
        <translation>此处应为字符 {alphabet} 之一，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a row of {n} cell, but found {found}.</source>
        <translation>此行应有 {n} 格，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a row of {n} cells, but found {found}.</source>
        <translation>此行应有 {n} 格，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a space between all cells or none, but found {found}.</source>
        <translation>各格之间应都有空格或都没有空格，实际却是 {found}。</translation>
    </message>
    <message>
        <source>This case is spread over lines unlike the others, so a line seems to be missing.</source>
        <translation>这组数据的分行方式与其他组不同，似乎缺了一行。</translation>
    </message>
    <message>
        <source>Expected a board, but found a second {found}.</source>
        <translation>此处应为棋盘，却再次出现了 {found}。</translation>
    </message>
    <message>
        <source>Expected a board, but found {found}.</source>
        <translation>此处应为棋盘，实际却是 {found}。</translation>
    </message>
    <message>
        <source>The board has a side longer than the limit of {most} cells.</source>
        <translation>棋盘的边长超过了 {most} 格的上限。</translation>
    </message>
    <message>
        <source>Expected one of {choices}, but found {found}.</source>
        <translation>此处应为 {choices} 之一，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the snake&apos;s length, from 1 to {most}, but found {found}.</source>
        <translation>此处应为蛇的长度（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the number of stones, but found {found}.</source>
        <translation>此处应为石头的数量，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the row of segment {number} of {count}, from 1 to {most}, but found {found}.</source>
        <translation>此处应为蛇身第 {number} 节（共 {count} 节）的行号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the column of segment {number} of {count}, from 1 to {most}, but found {found}.</source>
        <translation>此处应为蛇身第 {number} 节（共 {count} 节）的列号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the row of stone {number} of {count}, from 1 to {most}, but found {found}.</source>
        <translation>此处应为第 {number} 块石头（共 {count} 块）的行号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the column of stone {number} of {count}, from 1 to {most}, but found {found}.</source>
        <translation>此处应为第 {number} 块石头（共 {count} 块）的列号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>The closing &quot;0 0 0&quot; is missing.</source>
        <translation>缺少结尾的“0 0 0”。</translation>
    </message>
    <message>
        <source>The snake crosses itself at {cell}.</source>
        <translation>蛇身在 {cell} 处与自己重叠。</translation>
    </message>
    <message>
        <source>The snake is broken between {a} and {b}.</source>
        <translation>蛇身在 {a} 与 {b} 之间断开了。</translation>
    </message>
    <message>
        <source>The stone at {cell} is under the snake.</source>
        <translation>{cell} 处的石头被压在蛇身下。</translation>
    </message>
    <message>
        <source>Case {case}, from line {line}, has a stone on the exit, so it has no solution.</source>
        <translation>第 {case} 组（从第 {line} 行起）的出口上有石头，因此无解。</translation>
    </message>
    <message>
        <source>{n} cases have a stone on the exit, so they have no solution. The first is case {case}, from line {line}.</source>
        <translation>有 {n} 组数据的出口上有石头，因此无解。最先出现在第 {case} 组（从第 {line} 行起）。</translation>
    </message>
    <message>
        <source>The input fits more than one format: {ids}. Choose one.</source>
        <translation>输入同时符合多种格式：{ids}。请选择一种。</translation>
    </message>
    <message>
        <source>There is no case in the input.</source>
        <translation>输入中没有任何数据。</translation>
    </message>
    <message>
        <source>This is not the start of any format that Gridwright reads.</source>
        <translation>这不是 Gridwright 能读取的任何格式的开头。</translation>
    </message>
    <message>
        <source>Snake text</source>
        <translation>蛇的文本格式</translation>
    </message>
    <message>
        <source>Any snake puzzle</source>
        <translation>任意蛇谜题</translation>
    </message>
    <message>
        <source>Lights text</source>
        <translation>关灯的文本格式</translation>
    </message>
    <message>
        <source>Any lights puzzle</source>
        <translation>任意关灯谜题</translation>
    </message>
    <message>
        <source>There is no format {name}. The formats are: {ids}.</source>
        <translation>没有名为 {name} 的格式。可用的格式有：{ids}。</translation>
    </message>
    <message>
        <source>Expected {letter} on this board, but found none.</source>
        <translation>此棋盘上应有 {letter}，但没有找到。</translation>
    </message>
    <message>
        <source>Expected one {letter}, but found a second at {cell}.</source>
        <translation>{letter} 只应有一个，但 {cell} 处还有一个。</translation>
    </message>
    <message>
        <source>Expected the exit&apos;s row, from 1 to {most}, but found {found}.</source>
        <translation>此处应为出口的行号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the exit&apos;s column, from 1 to {most}, but found {found}.</source>
        <translation>此处应为出口的列号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the line to end here, but found {found}.</source>
        <translation>此行应到此结束，却还有 {found}。</translation>
    </message>
    <message>
        <source>A snake can be at most {most} cells long.</source>
        <translation>蛇最长为 {most} 格。</translation>
    </message>
    <message>
        <source>Two segments point at {cell}.</source>
        <translation>有两节蛇身同时指向 {cell}。</translation>
    </message>
    <message>
        <source>The segment at {cell} does not lead to the head.</source>
        <translation>{cell} 处的蛇身没有连到蛇头。</translation>
    </message>
    <message>
        <source>The input is larger than the limit of {most} MB.</source>
        <translation>输入超过了 {most} MB 的上限。</translation>
    </message>
    <message>
        <source>the end of the input</source>
        <translation>输入的末尾</translation>
    </message>
    <message>
        <source>Expected the number of cases, from 1 to {most}, but found {found}.</source>
        <translation>此处应为数据组数（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the number of rows, from 1 to {most}, but found {found}.</source>
        <translation>此处应为行数（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the number of columns, from 1 to {most}, but found {found}.</source>
        <translation>此处应为列数（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the board&apos;s size, from 1 to {most}, but found {found}.</source>
        <translation>此处应为棋盘的边长（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the case to end here, but found {found}.</source>
        <translation>这组数据应到此结束，却还有 {found}。</translation>
    </message>
    <message>
        <source>Expected the input to end here, but found {found}.</source>
        <translation>输入应到此结束，却还有 {found}。</translation>
    </message>
    <message>
        <source>Expected {declared} cases, as the count says, but found {found}.</source>
        <translation>按开头的组数应有 {declared} 组数据，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected {n} case, as the count says, but found more: {found}.</source>
        <translation>按开头的组数应有 {n} 组数据，但后面还有：{found}。</translation>
    </message>
    <message>
        <source>Expected {n} cases, as the count says, but found more: {found}.</source>
        <translation>按开头的组数应有 {n} 组数据，但后面还有：{found}。</translation>
    </message>
    <message>
        <source>The input has more cases than the limit of {most}.</source>
        <translation>数据组数超过了 {most} 的上限。</translation>
    </message>
    <message>
        <source>Expected a hex digit, but found {found}.</source>
        <translation>此处应为十六进制数字，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a game ID of the form WxH:MATRIX,GRID, but found {found}.</source>
        <translation>此处应为形如 WxH:MATRIX,GRID 的游戏 ID，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a width and a height from 1 to {most}, but found {found}.</source>
        <translation>此处应为宽和高（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a matrix of {digits} hex digits, but found {found}.</source>
        <translation>此处应为 {digits} 位十六进制数字的矩阵，实际却是 {found}。</translation>
    </message>
    <message>
        <source>The matrix is not the usual cross, in which a press flips a cell and its four neighbours.</source>
        <translation>此矩阵不是通常的十字形（按一下翻转本格及其上下左右四格）。</translation>
    </message>
    <message>
        <source>Expected a grid of {digits} hex digits, but found {found}.</source>
        <translation>此处应为 {digits} 位十六进制数字的棋盘，实际却是 {found}。</translation>
    </message>
    <message>
        <source>The grid has a lit cell past the end of the board.</source>
        <translation>棋盘范围之外有亮着的格子。</translation>
    </message>
    <message>
        <source>A board in a test set has {most:,} cells at most.</source>
        <translation>测试数据中的棋盘最多 {most:,} 格。</translation>
    </message>
    <message>
        <source>Random {number}</source>
        <translation>随机 {number}</translation>
    </message>
    <message>
        <source>Hardest</source>
        <translation>最难</translation>
    </message>
    <message>
        <source>{level} {number}: {n} move</source>
        <translation>{level} {number}：{n} 步</translation>
    </message>
    <message>
        <source>{level} {number}: {n} moves</source>
        <translation>{level} {number}：{n} 步</translation>
    </message>
    <message>
        <source>No board of this size could be made and proven in time. Try another size.</source>
        <translation>未能在限定时间内生成并证明这一大小的棋盘，请换个大小。</translation>
    </message>
    <message>
        <source>A side must be 1 to {most} cells, not {rows} × {cols}.</source>
        <translation>边长必须为 1 至 {most} 格，不能是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>Row {row} should be {cols} of the characters {alphabet}.</source>
        <translation>第 {row} 行应由 {cols} 个字符组成，且只能使用 {alphabet}。</translation>
    </message>
    <message>
        <source>Building the program…</source>
        <translation>正在编译程序…</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>程序未能通过编译。</translation>
    </message>
    <message>
        <source>Running the first cases…</source>
        <translation>正在运行最初几组数据…</translation>
    </message>
    <message>
        <source>The check was stopped before any case was judged.</source>
        <translation>还没有评测任何数据，检查就被停止了。</translation>
    </message>
    <message>
        <source>The program was right on {n} case.</source>
        <translation>程序通过了 {n} 组数据。</translation>
    </message>
    <message>
        <source>The program was right on all {n:,} cases.</source>
        <translation>程序通过了全部 {n:,} 组数据。</translation>
    </message>
    <message>
        <source>The failure was first seen on the case “{name}”.</source>
        <translation>最先出错的数据是“{name}”。</translation>
    </message>
    <message>
        <source>{n} of your puzzles was left out, as this judge would not take it.</source>
        <translation>有 {n:,} 个谜题不符合此题的数据范围，已略过。</translation>
    </message>
    <message>
        <source>{n:,} of your puzzles were left out, as this judge would not take them.</source>
        <translation>有 {n:,} 个谜题不符合此题的数据范围，已略过。</translation>
    </message>
    <message>
        <source>{n} case has passed…</source>
        <translation>已通过 {n:,} 组数据…</translation>
    </message>
    <message>
        <source>{n:,} cases have passed…</source>
        <translation>已通过 {n:,} 组数据…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>The program compiles only as old code, so it was built with {flag}.</source>
        <translation>程序只能按旧标准编译，因此使用了 {flag}。</translation>
    </message>
    <message>
        <source>No Java compiler was found. Install a JDK, such as Temurin or your system&apos;s OpenJDK package.</source>
        <translation>找不到 Java 编译器。请安装 JDK，例如 Temurin 或系统自带的 OpenJDK 软件包。</translation>
    </message>
    <message>
        <source>{name} is not C, C++, Java or Python source. Give the command that runs it instead.</source>
        <translation>{name} 不是 C、C++、Java 或 Python 源文件。请改为填写运行它的命令。</translation>
    </message>
    <message>
        <source>The compiler ran out of time or memory.</source>
        <translation>编译器超时或内存不足。</translation>
    </message>
    <message>
        <source>No C or C++ compiler was found. Install one with: xcode-select --install</source>
        <translation>找不到 C 或 C++ 编译器。请用以下命令安装：xcode-select --install</translation>
    </message>
    <message>
        <source>No C or C++ compiler was found. Install g++, for example with: sudo apt install g++</source>
        <translation>找不到 C 或 C++ 编译器。请安装 g++，例如：sudo apt install g++</translation>
    </message>
    <message>
        <source>No class has a main method.</source>
        <translation>没有哪个类含有 main 方法。</translation>
    </message>
    <message>
        <source>There are no puzzles to compare the output with.</source>
        <translation>没有可用来比对输出的谜题。</translation>
    </message>
    <message>
        <source>The answer to case {number} is not known yet.</source>
        <translation>第 {number} 组数据的答案尚未确定。</translation>
    </message>
    <message>
        <source>The output is right for {n} case.</source>
        <translation>{n} 组数据的输出正确。</translation>
    </message>
    <message>
        <source>The output is right for all {n:,} cases.</source>
        <translation>全部 {n:,} 组数据的输出都正确。</translation>
    </message>
    <message>
        <source>This is case {number} of {count}.</source>
        <translation>这是第 {number} 组，共 {count} 组。</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>命令为空。</translation>
    </message>
    <message>
        <source>The command {name} was not found.</source>
        <translation>找不到命令 {name}。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed in: {text}</source>
        <translation>引号没有闭合：{text}</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Wrong output format</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Time limit exceeded</source>
        <translation>时间超限</translation>
    </message>
    <message>
        <source>Memory limit exceeded</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Output limit exceeded</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行时错误</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>{program} cannot be run: {cause}</source>
        <translation>无法运行 {program}：{cause}</translation>
    </message>
    <message>
        <source>The process that watches your program ended unexpectedly.</source>
        <translation>监视你的程序的进程意外结束了。</translation>
    </message>
    <message>
        <source>Found a failure. Shrinking it, now at {rows} × {cols}…</source>
        <translation>找到反例，正在缩小，当前为 {rows} × {cols}…</translation>
    </message>
    <message>
        <source>The output ends where “{expected}” should come.</source>
        <translation>本应输出“{expected}”，输出却已结束。</translation>
    </message>
    <message>
        <source>The output has a blank line where “{expected}” should come.</source>
        <translation>本应输出“{expected}”，却输出了空行。</translation>
    </message>
    <message>
        <source>The output goes on with “{actual}” after the last answer.</source>
        <translation>最后一个答案之后还多输出了“{actual}”。</translation>
    </message>
    <message>
        <source>The output has “{actual}” where “{expected}” is right.</source>
        <translation>输出为“{actual}”，正确答案是“{expected}”。</translation>
    </message>
    <message>
        <source>The program was still running after {seconds:g} s.</source>
        <translation>程序运行 {seconds:g} 秒后仍未结束。</translation>
    </message>
    <message>
        <source>The program took more than {megabytes} MB of memory.</source>
        <translation>程序使用的内存超过了 {megabytes} MB。</translation>
    </message>
    <message>
        <source>The program printed far more than any right answer holds.</source>
        <translation>程序的输出远多于正确答案的长度。</translation>
    </message>
    <message>
        <source>The program was ended by the signal {name}.</source>
        <translation>程序被信号 {name} 终止。</translation>
    </message>
    <message>
        <source>The program ended with exit status {code}.</source>
        <translation>程序结束时的返回值为 {code}。</translation>
    </message>
    <message>
        <source>The program uses a header or a function that only Windows compilers have.</source>
        <translation>程序使用了只有 Windows 编译器才有的头文件或函数。</translation>
    </message>
    <message>
        <source>Only GCC has bits/stdc++.h. Include the standard headers by name.</source>
        <translation>只有 GCC 提供 bits/stdc++.h。请逐个包含所需的标准头文件。</translation>
    </message>
    <message>
        <source>The program calls freopen, but a judge uses the standard streams. Put it in #ifndef ONLINE_JUDGE.</source>
        <translation>程序调用了 freopen，但评测机使用标准输入输出。请把它放进 #ifndef ONLINE_JUDGE。</translation>
    </message>
    <message>
        <source>The program printed nothing. It must read standard input and write standard output.</source>
        <translation>程序没有任何输出。它必须从标准输入读取，并写到标准输出。</translation>
    </message>
    <message>
        <source>The program calls system(&quot;pause&quot;), which prints a message and waits for a key. Take it out.</source>
        <translation>程序调用了 system(&quot;pause&quot;)，它会输出提示并等待用户按任意键。请删掉它。</translation>
    </message>
    <message>
        <source>The output holds bytes that are not UTF-8 text.</source>
        <translation>输出中含有不是 UTF-8 文本的字节。</translation>
    </message>
    <message>
        <source>The numbers are right. Look at the spaces, blank lines, punctuation and capitals.</source>
        <translation>数字是对的。请检查空格、空行、标点和大小写。</translation>
    </message>
    <message>
        <source>The output is right, but the program must also end with exit status 0.</source>
        <translation>输出正确，但程序的返回值也必须为 0。</translation>
    </message>
    <message>
        <source>Check that the program stops at the end of its input.</source>
        <translation>请检查程序是否会在输入结束时停止。</translation>
    </message>
    <message>
        <source>Of the {cells} marked cells, {n} is lit. Every press flips an even number of marked cells, so the number that are lit stays odd and can never be 0.</source>
        <translation>标出的 {cells} 格中有 {n} 格亮着。每按一次都会翻转偶数个标出的格子，所以其中亮着的格数始终是奇数，永远不会变成 0。</translation>
    </message>
    <message>
        <source>Of the {cells} marked cells, {n} are lit. Every press flips an even number of marked cells, so the number that are lit stays odd and can never be 0.</source>
        <translation>标出的 {cells} 格中有 {n} 格亮着。每按一次都会翻转偶数个标出的格子，所以其中亮着的格数始终是奇数，永远不会变成 0。</translation>
    </message>
    <message>
        <source>Of the {cells} marked cells, {n} is dark. Every press flips an even number of marked cells, so the number that are dark stays odd and can never be 0.</source>
        <translation>标出的 {cells} 格中有 {n} 格灭着。每按一次都会翻转偶数个标出的格子，所以其中灭着的格数始终是奇数，永远不会变成 0。</translation>
    </message>
    <message>
        <source>Of the {cells} marked cells, {n} are dark. Every press flips an even number of marked cells, so the number that are dark stays odd and can never be 0.</source>
        <translation>标出的 {cells} 格中有 {n} 格灭着。每按一次都会翻转偶数个标出的格子，所以其中灭着的格数始终是奇数，永远不会变成 0。</translation>
    </message>
    <message>
        <source>The marked cells are {lit} lit and {dark} dark. Every press flips an even number of marked cells, so both numbers stay odd and neither can ever be 0.</source>
        <translation>标出的格子中有 {lit} 格亮、{dark} 格灭。每按一次都会翻转偶数个标出的格子，所以这两个数始终是奇数，都不会变成 0。</translation>
    </message>
    <message>
        <source>An odd count that no press can change</source>
        <translation>怎么按都是奇数</translation>
    </message>
    <message>
        <source>Solved already</source>
        <translation>已经解开</translation>
    </message>
    <message>
        <source>Every light flipped</source>
        <translation>每盏灯都与目标相反</translation>
    </message>
    <message>
        <source>One press, in the first corner</source>
        <translation>在左上角按一次</translation>
    </message>
    <message>
        <source>One press, at the end of the first row</source>
        <translation>在首行末尾按一次</translation>
    </message>
    <message>
        <source>One press, in the last corner</source>
        <translation>在右下角按一次</translation>
    </message>
    <message>
        <source>One press from the other colour</source>
        <translation>离另一种颜色只差一次</translation>
    </message>
    <message>
        <source>One light, in the last corner</source>
        <translation>只有右下角一盏灯</translation>
    </message>
    <message>
        <source>Made by pressing every cell</source>
        <translation>每格各按一次所得</translation>
    </message>
    <message>
        <source>{rows} × {cols}, several solutions</source>
        <translation>{rows} × {cols}，多解</translation>
    </message>
    <message>
        <source>{rows} × {cols}, no solution</source>
        <translation>{rows} × {cols}，无解</translation>
    </message>
    <message>
        <source>{rows} × {cols}, one solution</source>
        <translation>{rows} × {cols}，唯一解</translation>
    </message>
    <message>
        <source>Exactly {n} press</source>
        <translation>恰好按 {n} 次</translation>
    </message>
    <message>
        <source>Exactly {n} presses</source>
        <translation>恰好按 {n} 次</translation>
    </message>
    <message>
        <source>The board is {rows} × {cols}, and must be square.</source>
        <translation>棋盘为 {rows} × {cols}，但必须是正方形。</translation>
    </message>
    <message>
        <source>The puzzle has one goal, and the format accepts either all off or all on.</source>
        <translation>此谜题只有一个目标，而在此格式中全灭或全亮都算解开。</translation>
    </message>
    <message>
        <source>The puzzle accepts either all off or all on, and the format has one goal.</source>
        <translation>此谜题全灭或全亮都算解开，而此格式只有一个目标。</translation>
    </message>
    <message>
        <source>The board has holes, and the format has none.</source>
        <translation>棋盘上有空洞，而此格式没有空洞。</translation>
    </message>
    <message>
        <source>The edges wrap, and the format&apos;s edges are flat.</source>
        <translation>棋盘边缘相连，而此格式的边缘不相连。</translation>
    </message>
    <message>
        <source>The lights and the holes are on boards of different sizes.</source>
        <translation>灯和空洞所在的棋盘大小不同。</translation>
    </message>
    <message>
        <source>The hole at {cell} cannot be lit.</source>
        <translation>{cell} 处是空洞，不能点亮。</translation>
    </message>
    <message>
        <source>{cell} is off the board.</source>
        <translation>{cell} 在棋盘之外。</translation>
    </message>
    <message>
        <source>The hole at {cell} cannot be pressed.</source>
        <translation>{cell} 处是空洞，不能按。</translation>
    </message>
    <message>
        <source>This board has too many holes to solve: they cut its rows or columns into {count} pieces, and the limit is {most}. Any board up to 300 × 300 is within the limit.</source>
        <translation>空洞太多，无法求解：它们把各行或各列切成了 {count} 段，而上限是 {most}。300 × 300 以内的棋盘都不会超限。</translation>
    </message>
    <message>
        <source>The format is for the other kind of puzzle.</source>
        <translation>此格式用于另一种谜题。</translation>
    </message>
    <message>
        <source>The board is {size}, and must be {most}.</source>
        <translation>棋盘为 {size}，但必须是 {most}。</translation>
    </message>
    <message>
        <source>The board is {size}, and the limit is {most}.</source>
        <translation>棋盘为 {size}，而上限是 {most}。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>These puzzles have no length to set.</source>
        <translation>这种谜题没有长度可设。</translation>
    </message>
    <message>
        <source>No judge uses {format}, so it has no package.</source>
        <translation>没有 OJ 使用 {format}，因此没有它的题目包。</translation>
    </message>
    <message>
        <source>There is no {target} package for {format}, only: {targets}.</source>
        <translation>{format} 不支持 {target} 题目包，只支持：{targets}。</translation>
    </message>
    <message>
        <source>The search ended before it was decided.</source>
        <translation>搜索在得出结论之前就结束了。</translation>
    </message>
    <message>
        <source>The time limit must be above 0 and at most {most} seconds.</source>
        <translation>时间限制必须大于 0，且不超过 {most} 秒。</translation>
    </message>
    <message>
        <source>The memory limit must be 1 to {most} MB.</source>
        <translation>内存限制必须为 1 至 {most} MB。</translation>
    </message>
    <message>
        <source>A file must hold at least one case.</source>
        <translation>每个文件至少要有一组数据。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a list of rows of text.</source>
        <translation>“{key}”应为由各行文本组成的列表。</translation>
    </message>
    <message>
        <source>Left and right are different turns</source>
        <translation>向左和向右是不同的转向</translation>
    </message>
    <message>
        <source>The only way out is the cell that the tail is leaving</source>
        <translation>唯一的出路是蛇尾正要离开的格子</translation>
    </message>
    <message>
        <source>A snake of length 2 cannot reverse</source>
        <translation>长度为 2 的蛇不能掉头</translation>
    </message>
    <message>
        <source>The head starts on the exit</source>
        <translation>蛇头一开始就在出口</translation>
    </message>
    <message>
        <source>The body lies on the exit</source>
        <translation>蛇身压在出口上</translation>
    </message>
    <message>
        <source>The way out first leads away from the exit</source>
        <translation>要先远离出口才能出去</translation>
    </message>
    <message>
        <source>The head follows the tail round a ring</source>
        <translation>蛇头追着蛇尾绕圈</translation>
    </message>
    <message>
        <source>The snake must circle until its body has passed</source>
        <translation>蛇必须绕圈，等身体让开</translation>
    </message>
    <message>
        <source>The head is shut in by its own body</source>
        <translation>蛇头被自己的身体围住</translation>
    </message>
    <message>
        <source>The route is longer than a signed byte can count</source>
        <translation>步数超出有符号字节的范围</translation>
    </message>
    <message>
        <source>Largest board, from the far corner</source>
        <translation>最大棋盘，从最远的角出发</translation>
    </message>
    <message>
        <source>Largest board, facing away from the exit</source>
        <translation>最大棋盘，背对出口</translation>
    </message>
    <message>
        <source>Head on the exit</source>
        <translation>蛇头在出口上</translation>
    </message>
    <message>
        <source>Head next to the exit</source>
        <translation>蛇头紧挨出口</translation>
    </message>
    <message>
        <source>Tail on the exit</source>
        <translation>蛇尾在出口上</translation>
    </message>
    <message>
        <source>Neck on the exit</source>
        <translation>蛇颈在出口上</translation>
    </message>
    <message>
        <source>Snake of length {length}</source>
        <translation>长度为 {length} 的蛇</translation>
    </message>
    <message>
        <source>Head behind the tail in a ring of {length}</source>
        <translation>长为 {length} 的环中，蛇头紧跟蛇尾</translation>
    </message>
    <message>
        <source>Smallest board</source>
        <translation>最小棋盘</translation>
    </message>
    <message>
        <source>The snake fills the board</source>
        <translation>蛇占满棋盘</translation>
    </message>
    <message>
        <source>Single row</source>
        <translation>只有一行</translation>
    </message>
    <message>
        <source>Single row, facing away from the exit</source>
        <translation>只有一行，背对出口</translation>
    </message>
    <message>
        <source>Single column</source>
        <translation>只有一列</translation>
    </message>
    <message>
        <source>Single column, facing away from the exit</source>
        <translation>只有一列，背对出口</translation>
    </message>
    <message>
        <source>Longest corridor, along the rows</source>
        <translation>最长的横向通道</translation>
    </message>
    <message>
        <source>Longest corridor, along the columns</source>
        <translation>最长的纵向通道</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>A long way out and back, to turn round</source>
        <translation>为了掉头走很远再折返</translation>
    </message>
    <message>
        <source>Forced to turn round in a room</source>
        <translation>必须在空地里掉头</translation>
    </message>
    <message>
        <source>A dead end with no room to turn</source>
        <translation>无处掉头的死胡同</translation>
    </message>
    <message>
        <source>The exit is walled off</source>
        <translation>出口被围住</translation>
    </message>
    <message>
        <source>A stone on every other cell of the board</source>
        <translation>每隔一格就有一块石头</translation>
    </message>
    <message>
        <source>The exit is blocked</source>
        <translation>出口被堵住</translation>
    </message>
    <message>
        <source>A stone lies on the exit, so the head can never enter it.</source>
        <translation>出口上有石头，蛇头永远进不去。</translation>
    </message>
    <message>
        <source>Walled off from the exit</source>
        <translation>与出口隔绝</translation>
    </message>
    <message>
        <source>The head has no first move: stones, the board&apos;s edge or its own body block every side.</source>
        <translation>蛇头一步也走不了：四面都被石头、棋盘边缘或蛇身挡住。</translation>
    </message>
    <message>
        <source>The snake&apos;s own body is in the way, and there is no room to turn round or to wait for it to pass. The head can reach only the marked cells.</source>
        <translation>蛇被自己的身体挡住，既没有空间掉头，也无法绕行等它让开。蛇头只能到达标出的格子。</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>被困住了</translation>
    </message>
    <message>
        <source>The search stopped before it had found a solvable board.</source>
        <translation>还没找到有解的棋盘，搜索就停止了。</translation>
    </message>
    <message>
        <source>No solvable board was found with this size, this exit and a snake this long.</source>
        <translation>在这样的大小、出口和蛇长下，没有找到有解的棋盘。</translation>
    </message>
    <message>
        <source>The board is too small for the snake and the exit.</source>
        <translation>棋盘太小，放不下蛇和出口。</translation>
    </message>
    <message>
        <source>The snake&apos;s length is {length}, and must be {least} to {most}.</source>
        <translation>蛇的长度为 {length}，但必须是 {least} 至 {most}。</translation>
    </message>
    <message>
        <source>The tail moves first, and the format has a solid tail.</source>
        <translation>此谜题中蛇尾先走，而此格式中蛇尾会挡路。</translation>
    </message>
    <message>
        <source>The tail is solid, and in the format it moves first.</source>
        <translation>此谜题中蛇尾会挡路，而此格式中蛇尾先走。</translation>
    </message>
    <message>
        <source>The exit is at {cell}, and must be at (1, 1).</source>
        <translation>出口在 {cell}，但必须在 (1, 1)。</translation>
    </message>
    <message>
        <source>The board has stones, and the format has none.</source>
        <translation>棋盘上有石头，而此格式没有石头。</translation>
    </message>
    <message>
        <source>The snake lies on the exit, which the format cannot show.</source>
        <translation>蛇压在出口上，此格式无法表示。</translation>
    </message>
    <message>
        <source>A stone lies on the exit.</source>
        <translation>出口上有石头。</translation>
    </message>
    <message>
        <source>The length must be {least} to {most}.</source>
        <translation>长度必须为 {least} 至 {most}。</translation>
    </message>
    <message>
        <source>The exit at {cell} is off the board.</source>
        <translation>{cell} 处的出口在棋盘之外。</translation>
    </message>
    <message>
        <source>The snake would leave the board at {cell}.</source>
        <translation>蛇会在 {cell} 处越出棋盘。</translation>
    </message>
    <message>
        <source>The snake would lie on the stone at {cell}.</source>
        <translation>蛇会撞上 {cell} 处的石头。</translation>
    </message>
    <message>
        <source>The snake would cross itself at {cell}.</source>
        <translation>蛇会在 {cell} 处撞到自己。</translation>
    </message>
    <message>
        <source>The snake is not drawn yet.</source>
        <translation>还没有画蛇。</translation>
    </message>
    <message>
        <source>{cell} is not next to the head.</source>
        <translation>{cell} 与蛇头不相邻。</translation>
    </message>
    <message>
        <source>&quot;body&quot; should be a list of [row, column] pairs.</source>
        <translation>“body”应为由 [行, 列] 组成的列表。</translation>
    </message>
    <message>
        <source>A cell in &quot;{key}&quot; should be a [row, column] pair of whole numbers.</source>
        <translation>“{key}”中的格子应为一对整数 [行, 列]。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>取反</translation>
    </message>
    <message>
        <source>Fill at Random</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>Scramble (Solvable)</source>
        <translation>随机打乱（保证有解）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Gridwright did not close properly. Your unsaved work is back as you left it.</source>
        <translation>Gridwright 上次没有正常退出。未保存的内容已原样恢复。</translation>
    </message>
    <message>
        <source>Unsaved work could not be reopened, and is kept in {path}. {cause}</source>
        <translation>未保存的内容无法恢复，已保留在 {path}。{cause}</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>A source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Output that I paste</source>
        <translation>我粘贴的输出</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>C, C++, Java or Python</source>
        <translation>C、C++、Java 或 Python</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存限制</translation>
    </message>
    <message>
        <source>Hunt for</source>
        <translation>对拍时长</translation>
    </message>
    <message>
        <source>This is not a sandbox: the program runs with all your rights. Check only code that you trust.</source>
        <translation>这不是沙箱：程序会以你的全部权限运行。请只检查你信任的代码。</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Choose a Source File</source>
        <translation>选择源文件</translation>
    </message>
    <message>
        <source>Pasted output</source>
        <translation>粘贴的输出</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Something went wrong inside Gridwright.</source>
        <translation>Gridwright 内部出现了错误。</translation>
    </message>
    <message>
        <source>Your puzzles are still open. Save them, and please send these details with a bug report.</source>
        <translation>你的谜题仍然打开着。请先保存，并在报告问题时附上以下详细信息。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy Details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>当前谜题</translation>
    </message>
    <message>
        <source>The {n:,} selected puzzles</source>
        <translation>选中的 {n:,} 个谜题</translation>
    </message>
    <message>
        <source>All {n:,} puzzles</source>
        <translation>全部 {n:,} 个谜题</translation>
    </message>
    <message>
        <source>Puzzles that do not fit</source>
        <translation>不符合要求的谜题</translation>
    </message>
    <message>
        <source>Mirror boards so that the exit is at the top left</source>
        <translation>将棋盘镜像，使出口位于左上角</translation>
    </message>
    <message>
        <source>Go beyond the judge&apos;s limits</source>
        <translation>允许超出数据范围</translation>
    </message>
    <message>
        <source>Leave out the puzzles that do not fit</source>
        <translation>略过不符合要求的谜题</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Expected output</source>
        <translation>正确输出</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Copy Input</source>
        <translation>复制输入</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Save Files…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Copied as {format}.</source>
        <translation>已按 {format} 格式复制。</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>{n:,} puzzle is undecided, so there can be no output file.</source>
        <translation>有 {n:,} 个谜题尚无定论，因此无法生成输出文件。</translation>
    </message>
    <message>
        <source>{n:,} puzzles are undecided, so there can be no output file.</source>
        <translation>有 {n:,} 个谜题尚无定论，因此无法生成输出文件。</translation>
    </message>
    <message>
        <source>Settings can give each search more time.</source>
        <translation>可以在设置中给每次搜索更多时间。</translation>
    </message>
    <message>
        <source>Save the Input Alone</source>
        <translation>只保存输入</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The {name} that is there already will not match this input.</source>
        <translation>已有的 {name} 将与这份输入不匹配。</translation>
    </message>
    <message>
        <source>Puzzles to play</source>
        <translation>用来玩的谜题</translation>
    </message>
    <message>
        <source>A test set for a judge</source>
        <translation>OJ 用的测试数据</translation>
    </message>
    <message>
        <source>Every edge case once</source>
        <translation>每种边界情况各一组</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成内容</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>加大难度</translation>
    </message>
    <message>
        <source>Looking for a harder board…</source>
        <translation>正在寻找更难的棋盘…</translation>
    </message>
    <message>
        <source>Keep This Board</source>
        <translation>保留此棋盘</translation>
    </message>
    <message>
        <source>No harder board was found.</source>
        <translation>没有找到更难的棋盘。</translation>
    </message>
    <message>
        <source>Choose a tool</source>
        <translation>选择工具</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Play and watch</source>
        <translation>试玩与演示</translation>
    </message>
    <message>
        <source>Steer, or move the cursor</source>
        <translation>控制蛇或移动光标</translation>
    </message>
    <message>
        <source>Press a light</source>
        <translation>按一盏灯</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Rules and Shortcuts</source>
        <translation>规则与快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>For</source>
        <translation>目标 OJ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Cases in a file</source>
        <translation>每个测试点的组数</translation>
    </message>
    <message>
        <source>Solving and packing…</source>
        <translation>正在求解并打包…</translation>
    </message>
    <message>
        <source>Zip files</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Compare Pasted Output</source>
        <translation>比对粘贴的输出</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>Copy the input, run your program on it wherever you can, and paste what it prints.</source>
        <translation>复制输入，在任何能运行的地方运行你的程序，再把它的输出粘贴过来。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>This input fits several formats, and they read it differently. Which is it?</source>
        <translation>这份输入符合多种格式，而各自的读法不同。它是哪一种？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Time for a search</source>
        <translation>每次搜索的时间</translation>
    </message>
    <message>
        <source>Memory for a search</source>
        <translation>每次搜索的内存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved {names}.</source>
        <translation>已保存 {names}。</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要保存对 {name} 的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Puzzles and judge files</source>
        <translation>谜题和测试数据</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>无法打开 {name}。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Added {n:,} puzzle.</source>
        <translation>已添加 {n:,} 个谜题。</translation>
    </message>
    <message>
        <source>Added {n:,} puzzles.</source>
        <translation>已添加 {n:,} 个谜题。</translation>
    </message>
    <message>
        <source>The pasted text could not be read.</source>
        <translation>无法读取粘贴的文本。</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Add Example</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>覆盖它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Gridwright documents</source>
        <translation>Gridwright 文档</translation>
    </message>
    <message>
        <source>Choose another name, or use Export to write a judge&apos;s format.</source>
        <translation>请换一个文件名，或用“导出”保存为 OJ 的格式。</translation>
    </message>
    <message>
        <source>A document is never saved over the judge file that it came from.</source>
        <translation>不能用文档覆盖它最初读入的数据文件。</translation>
    </message>
    <message>
        <source>A package can spread them over several files.</source>
        <translation>题目包可以把它们分到多个测试点中。</translation>
    </message>
    <message>
        <source>Open the Other Cases</source>
        <translation>打开其余数据</translation>
    </message>
    <message>
        <source>{n:,} cases were left out:</source>
        <translation>略过了 {n:,} 组数据：</translation>
    </message>
    <message>
        <source>Notes on this input:</source>
        <translation>关于这份输入的说明：</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. {cause}</source>
        <translation>若程序崩溃，未保存的内容将无法恢复。{cause}</translation>
    </message>
    <message>
        <source>The document would be over {most} MB, which is more than Gridwright can open, so it was not written. Export or delete some of its largest boards first.</source>
        <translation>文档将超过 {most} MB，Gridwright 无法打开这么大的文件，因此没有写入。请先导出或删除其中最大的几个棋盘。</translation>
    </message>
    <message>
        <source>Part of this line could be a row of the board, so it cannot be left out as a title.</source>
        <translation>这一行有一部分可能是棋盘的一行，不能当作标题略过。</translation>
    </message>
    <message>
        <source>The grid lies outside the picture.</source>
        <translation>网格位于图片之外。</translation>
    </message>
    <message>
        <source>All cells look alike, and were taken as lit.</source>
        <translation>所有格子看起来都一样，已当作亮灯。</translation>
    </message>
    <message>
        <source>All cells look alike, and were taken as dark.</source>
        <translation>所有格子看起来都一样，已当作灭灯。</translation>
    </message>
    <message>
        <source>The brighter cells were taken as lit.</source>
        <translation>已把较亮的格子当作亮灯。</translation>
    </message>
    <message>
        <source>The more colourful cells were taken as lit.</source>
        <translation>已把色彩较鲜艳的格子当作亮灯。</translation>
    </message>
    <message>
        <source>The picture has more than {most} million pixels. Crop it to the board.</source>
        <translation>图片超过 {most} 百万像素。请裁剪到只剩棋盘。</translation>
    </message>
    <message>
        <source>This is not a readable PNG, JPEG, GIF, BMP, WebP or TIFF picture.</source>
        <translation>这不是可读的 PNG、JPEG、GIF、BMP、WebP 或 TIFF 图片。</translation>
    </message>
    <message>
        <source>The picture is damaged and cannot be read.</source>
        <translation>图片已损坏，无法读取。</translation>
    </message>
    <message>
        <source>This is a picture ({kind}), not text.</source>
        <translation>这是图片（{kind}），不是文本。</translation>
    </message>
    <message>
        <source>This is a binary file, not text.</source>
        <translation>这是二进制文件，不是文本。</translation>
    </message>
    <message>
        <source>There is no setting {key}. The settings are: {keys}.</source>
        <translation>没有 {key} 这项设置。可用的设置有：{keys}。</translation>
    </message>
    <message>
        <source>Did you mean {line}?</source>
        <translation>是否想写 {line}？</translation>
    </message>
    <message>
        <source>The board has {symbols}, which may be lights, or stones with no snake.</source>
        <translation>棋盘中有 {symbols}，可能是灯，也可能是没有蛇的石头。</translation>
    </message>
    <message>
        <source>The board is all {symbols}, which may mean lit or dark.</source>
        <translation>棋盘全是 {symbols}，可能表示亮，也可能表示灭。</translation>
    </message>
    <message>
        <source>The board has {symbols}, and either may be the lit one.</source>
        <translation>棋盘中有 {symbols}，哪个都可能表示亮灯。</translation>
    </message>
    <message>
        <source>The board has no {lit}, only {symbols}.</source>
        <translation>棋盘中没有 {lit}，只有 {symbols}。</translation>
    </message>
    <message>
        <source>{symbol} was read as lit.</source>
        <translation>已把 {symbol} 当作亮灯。</translation>
    </message>
    <message>
        <source>A bracket closes here that was never opened.</source>
        <translation>此处的右括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>A bracket opens here that is never closed.</source>
        <translation>此处的左括号没有闭合。</translation>
    </message>
    <message>
        <source>Expected only rows in this list, but found {found}.</source>
        <translation>此列表中应只有棋盘的各行，实际却有 {found}。</translation>
    </message>
    <message>
        <source>Expected a board below this line.</source>
        <translation>这一行下面应有一个棋盘。</translation>
    </message>
    <message>
        <source>These words stand between the rows of a board.</source>
        <translation>这些文字夹在棋盘的两行之间。</translation>
    </message>
    <message>
        <source>Expected a row of {symbols}, but found {found}.</source>
        <translation>此处应为由 {symbols} 组成的一行，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Spaces may be dark cells here, or only gaps. Write a dot for each dark cell.</source>
        <translation>这里的空格可能是灭灯，也可能只是间隔。请用句点表示每盏灭灯。</translation>
    </message>
    <message>
        <source>This looks like a size, but the board below it is {rows} × {cols}.</source>
        <translation>这一行像是尺寸，但下面的棋盘是 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>{rule}: {choice}</source>
        <translation>{rule}：{choice}</translation>
    </message>
    <message>
        <source>{rule} (assumed).</source>
        <translation>{rule}（默认）。</translation>
    </message>
    <message>
        <source>{name} was open last time, and was not reopened.</source>
        <translation>上次打开的是 {name}，这次未能重新打开。</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>无法读取图片。</translation>
    </message>
    <message>
        <source>The clipboard holds no text or picture.</source>
        <translation>剪贴板中没有文本或图片。</translation>
    </message>
    <message>
        <source>A board keeps at least one row and one column.</source>
        <translation>棋盘至少要保留一行一列。</translation>
    </message>
    <message>
        <source>This needs a proven answer first.</source>
        <translation>需要先有已证明的答案。</translation>
    </message>
    <message>
        <source>Copied {n:,} puzzles as {format}.</source>
        <translation>已把 {n:,} 个谜题复制为 {format}。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Click one to add it.</source>
        <translation>点击即可添加。</translation>
    </message>
    <message>
        <source>Read as {format}.</source>
        <translation>已按 {format} 读入。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>Every cell is empty.</source>
        <translation>所有格子都是空的。</translation>
    </message>
    <message>
        <source>Read a Screenshot</source>
        <translation>识别截图</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>显示整张图片</translation>
    </message>
    <message>
        <source>Swap Lit and Dark</source>
        <translation>对调亮与灭</translation>
    </message>
    <message>
        <source>Drag the corners to fit the grid. Click a cell to correct it.</source>
        <translation>拖动四角以对齐网格。点击格子可以纠正它。</translation>
    </message>
    <message>
        <source>Add Board</source>
        <translation>添加棋盘</translation>
    </message>
    <message>
        <source>No grid was found in this picture. If there is one, drag the corners to it.</source>
        <translation>这张图片中没有找到网格。如果有，请把四角拖到网格上。</translation>
    </message>
    <message>
        <source>Lit and dark are swapped.</source>
        <translation>亮与灭已对调。</translation>
    </message>
    <message>
        <source>{n} cell is uncertain, and marked with ?.</source>
        <translation>有 {n} 个格子不确定，已用 ? 标出。</translation>
    </message>
    <message>
        <source>{n} cells are uncertain, and marked with ?.</source>
        <translation>有 {n} 个格子不确定，已用 ? 标出。</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>关灯</translation>
    </message>
    <message>
        <source>Use as Lights</source>
        <translation>当作灯</translation>
    </message>
    <message>
        <source>{symbol} is lit.</source>
        <translation>{symbol} 表示亮灯。</translation>
    </message>
    <message>
        <source>Proven fewest</source>
        <translation>已证明最少</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>不相连</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>相连</translation>
    </message>
    <message>
        <source>{n:,} press</source>
        <translation>按 {n:,} 次</translation>
    </message>
    <message>
        <source>{n:,} presses</source>
        <translation>按 {n:,} 次</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解的个数</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be an object.</source>
        <translation>“{key}”应为对象。</translation>
    </message>
    <message>
        <source>In the problem&apos;s settings: {cause}</source>
        <translation>题目设置有误：{cause}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a number.</source>
        <translation>“{key}”应为数字。</translation>
    </message>
    <message>
        <source>That would make more than {most:,} test files. Put more cases in a file.</source>
        <translation>测试点将超过 {most:,} 个。请在每个测试点中多放几组数据。</translation>
    </message>
    <message>
        <source>Crash, or out of memory</source>
        <translation>运行时错误或内存超限</translation>
    </message>
    <message>
        <source>The FPS file declares entities, which are not read.</source>
        <translation>该 FPS 文件声明了实体，无法读取。</translation>
    </message>
    <message>
        <source>The FPS file is not valid XML ({cause}).</source>
        <translation>该 FPS 文件不是有效的 XML（{cause}）。</translation>
    </message>
    <message>
        <source>The FPS file holds {count} problems, and must hold one.</source>
        <translation>该 FPS 文件含有 {count} 道题，而只能含一道。</translation>
    </message>
    <message>
        <source>No test input was found. An input&apos;s name ends in .in or .txt.</source>
        <translation>没有找到输入文件。输入文件的名称应以 .in 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>{name}, case {case}: {text}</source>
        <translation>{name}，第 {case} 组：{text}</translation>
    </message>
    <message>
        <source>Left out: {cause}</source>
        <translation>已略过：{cause}</translation>
    </message>
    <message>
        <source>The stored answer has “{stored}”, and ours has “{ours}”.</source>
        <translation>文件中的答案是“{stored}”，而 Gridwright 的答案是“{ours}”。</translation>
    </message>
    <message>
        <source>The zip is damaged ({cause}).</source>
        <translation>压缩包已损坏（{cause}）。</translation>
    </message>
    <message>
        <source>The zip has a file outside its own folder: {name}</source>
        <translation>压缩包中有文件位于其文件夹之外：{name}</translation>
    </message>
    <message>
        <source>{name} is locked with a password. Unpack the zip first.</source>
        <translation>{name} 有密码保护。请先解压。</translation>
    </message>
    <message>
        <source>{name} is packed in an unusual way. Unpack the zip first.</source>
        <translation>{name} 的压缩方式不常见。请先解压。</translation>
    </message>
    <message>
        <source>A test set may have {count:,} files and {most} MB when unpacked. This one has more.</source>
        <translation>一套测试数据最多含 {count:,} 个文件，解压后最多 {most} MB。这一套超出了限制。</translation>
    </message>
    <message>
        <source>Every test needs its answer. Allow the search more time or memory, or leave these out:</source>
        <translation>每组数据都需要答案。请给搜索更多时间或内存，或去掉以下数据：</translation>
    </message>
    <message>
        <source>Looking for what a judge could still refuse…</source>
        <translation>正在检查交到 OJ 上是否还会有问题…</translation>
    </message>
    <message>
        <source>The judge would not send this board. {why}</source>
        <translation>此题不会有这样的数据。{why}</translation>
    </message>
    <message>
        <source>The program does not always fail on this input.</source>
        <translation>程序在这个输入上并非每次都出错。</translation>
    </message>
    <message>
        <source>The time ran out before every edge case was tried. Hunt for longer to be surer.</source>
        <translation>时间已到，还有边界情况没有测到。延长对拍时长会更有把握。</translation>
    </message>
    <message>
        <source>The compiler {path} was not found.</source>
        <translation>找不到编译器 {path}。</translation>
    </message>
    <message>
        <source>No C or C++ compiler was found. Install Dev-C++, Code::Blocks with MinGW, or MSYS2&apos;s g++.</source>
        <translation>找不到 C 或 C++ 编译器。请安装 Dev-C++、带 MinGW 的 Code::Blocks，或 MSYS2 的 g++。</translation>
    </message>
    <message>
        <source>{name} survives: it passes every test.</source>
        <translation>{name} 没被卡掉：它通过了所有数据。</translation>
    </message>
    <message>
        <source>{name} gets “{verdict}” on {file}, not “{expected}”. {summary}</source>
        <translation>{name} 在 {file} 上的结果是“{verdict}”，而不是“{expected}”。{summary}</translation>
    </message>
    <message>
        <source>Kills {name}</source>
        <translation>卡掉 {name}</translation>
    </message>
    <message>
        <source>{name} is {language}, which Gridwright does not build. Build it first, as with: {command} {name}
Give the command that runs the result, in place of the source.</source>
        <translation>{name} 是 {language} 程序，Gridwright 不能编译它。请先自行编译，例如：{command} {name}
然后填写运行编译结果的命令，以代替源文件。</translation>
    </message>
    <message>
        <source>{name} is {language}. Give the command that runs it, such as: {command} {name}</source>
        <translation>{name} 是 {language} 程序。请填写运行它的命令，例如：{command} {name}</translation>
    </message>
    <message>
        <source>The function {name}, which ends on line {line}, has no return. Today&apos;s compilers may make it hang or crash. Return a value, or declare it void.</source>
        <translation>在第 {line} 行结束的函数 {name} 没有 return。如今的编译器可能使它死循环或崩溃。请返回一个值，或将它声明为 void。</translation>
    </message>
    <message>
        <source>void main is a Visual C++ 6 habit. Write int main, and return 0.</source>
        <translation>void main 是 Visual C++ 6 的写法。请写成 int main 并 return 0。</translation>
    </message>
    <message>
        <source>Only Windows knows __int64 and %I64d. Elsewhere, write long long and %lld.</source>
        <translation>只有 Windows 支持 __int64 和 %I64d。在其他系统上请写 long long 和 %lld。</translation>
    </message>
    <message>
        <source>&lt;{name}.h&gt; is a Visual C++ 6 habit. Write #include &lt;{name}&gt; and using namespace std.</source>
        <translation>&lt;{name}.h&gt; 是 Visual C++ 6 的写法。请写 #include &lt;{name}&gt; 和 using namespace std。</translation>
    </message>
    <message>
        <source>Old compilers brought in {names} unasked. Today&apos;s need {line}.</source>
        <translation>旧编译器会顺带引入 {names}，如今的编译器需要 {line}。</translation>
    </message>
    <message>
        <source>Today&apos;s C library has taken the name {name}. Rename yours.</source>
        <translation>如今的 C 库已占用 {name} 这个名字。请给你的变量改名。</translation>
    </message>
    <message>
        <source>Using {name} after the for loop that declares it is a Visual C++ 6 habit. Declare it before the loop.</source>
        <translation>在声明 {name} 的 for 循环之后继续使用它，是 Visual C++ 6 的写法。请在循环之前声明。</translation>
    </message>
    <message>
        <source>Line {line} does something undefined: {what}.</source>
        <translation>第 {line} 行有未定义行为：{what}。</translation>
    </message>
    <message>
        <source>Line {line} writes out of bounds ({what}).</source>
        <translation>第 {line} 行写入越界（{what}）。</translation>
    </message>
    <message>
        <source>Line {line} reads out of bounds ({what}).</source>
        <translation>第 {line} 行读取越界（{what}）。</translation>
    </message>
    <message>
        <source>Line {line} misuses memory ({what}).</source>
        <translation>第 {line} 行内存使用有误（{what}）。</translation>
    </message>
    <message>
        <source>The compiler of {judge} has no bits/stdc++.h. Include the standard headers by name.</source>
        <translation>{judge} 的编译器没有 bits/stdc++.h。请逐个包含标准头文件。</translation>
    </message>
    <message>
        <source>Line {line} needs a newer compiler than that of {judge}, which knows only {standard}.</source>
        <translation>第 {line} 行需要更新的编译器，而 {judge} 的编译器只支持 {standard}。</translation>
    </message>
    <message>
        <source>The output is right, after {seconds:.2f} s.</source>
        <translation>输出正确，用时 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>Its slowest board, of {rows} × {cols}, took {seconds:.2f} s.</source>
        <translation>最慢的棋盘为 {rows} × {cols}，用时 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>It used at most {megabytes} MB.</source>
        <translation>内存占用不超过 {megabytes} MB。</translation>
    </message>
    <message>
        <source>Both grids solve the board, in as few presses. The statement wants the one that is least when read row by row, from the left.</source>
        <translation>两种按法都能解开棋盘，次数也一样少。题面要求逐行从左到右读时字典序最小的那一种。</translation>
    </message>
    <message>
        <source>Largest board, with random lights</source>
        <translation>最大棋盘，灯随机亮灭</translation>
    </message>
    <message>
        <source>Largest board, made by random presses</source>
        <translation>最大棋盘，随机按若干次所得</translation>
    </message>
    <message>
        <source>Hydro and QingdaoU refuse a zipped FPS file. For them, end the name in .xml.</source>
        <translation>Hydro 和 QingdaoU 不接受压缩的 FPS 文件。若用于它们，请让文件名以 .xml 结尾。</translation>
    </message>
    <message>
        <source>Luogu takes at most {packed} MB, and {unpacked} MB when unpacked. This is more.</source>
        <translation>洛谷最多接受 {packed} MB，解压后最多 {unpacked} MB。此题目包超出了限制。</translation>
    </message>
    <message>
        <source>The statement has no drawings, since only the window draws.</source>
        <translation>题面中没有插图，因为只有窗口才能绘图。</translation>
    </message>
    <message>
        <source>By default Hydro judges at most {files} files and {seconds} s in all. These are {count} files of {limit:g} s.</source>
        <translation>Hydro 默认最多评测 {files} 个测试点，总共 {seconds} 秒。现有 {count} 个测试点，每个 {limit:g} 秒。</translation>
    </message>
    <message>
        <source>On DOMjudge, a memory limit of {most} MB or less turns Java off for every problem.</source>
        <translation>在 DOMjudge 上，内存限制不超过 {most} MB 会导致所有题目的 Java 被停用。</translation>
    </message>
    <message>
        <source>The package needs a test that is not a sample.</source>
        <translation>题目包至少需要一组样例以外的数据。</translation>
    </message>
    <message>
        <source>problem2pdf drops Chinese characters. Show problem.html or problem.md instead.</source>
        <translation>problem2pdf 会丢失汉字。请改用 problem.html 或 problem.md。</translation>
    </message>
    <message>
        <source>{name} includes {header}, which is not in the package.</source>
        <translation>{name} 包含了 {header}，而它不在题目包中。</translation>
    </message>
    <message>
        <source>Gridwright&apos;s own fails these tests: {verdict}.</source>
        <translation>Gridwright 自带的程序未通过这些数据：{verdict}。</translation>
    </message>
    <message>
        <source>Gridwright&apos;s own could not be tried on these tests, as there is no C++ compiler.</source>
        <translation>没有 C++ 编译器，无法用这些数据检验 Gridwright 自带的程序。</translation>
    </message>
    <message>
        <source>The package has no accepted solution, so add yours. {why}</source>
        <translation>题目包中没有标程，请添加你的标程。{why}</translation>
    </message>
    <message>
        <source>A picture does not show the order of the colours. Press a cell in your game to check it.</source>
        <translation>从图片看不出颜色的先后顺序。请在游戏里按一格来核对。</translation>
    </message>
    <message>
        <source>the number of moves, {n}</source>
        <translation>步数 {n}</translation>
    </message>
    <message>
        <source>Look-alike snakes {number}</source>
        <translation>易混淆的蛇形 {number}</translation>
    </message>
    <message>
        <source>Only the last of many stones shuts the way</source>
        <translation>众多石头中只有最后一块挡路</translation>
    </message>
    <message>
        <source>No path between the stones leads from the marked cells to the exit.</source>
        <translation>石头之间没有一条路能从标出的格子通到出口。</translation>
    </message>
    <message>
        <source>A solution may have {most:,} characters at most.</source>
        <translation>解最多可有 {most:,} 个字符。</translation>
    </message>
    <message>
        <source>There are no moves in this text.</source>
        <translation>这段文本中没有任何步骤。</translation>
    </message>
    <message>
        <source>Line {line}: Expected {expected}, but found {found}.</source>
        <translation>第 {line} 行：此处应为{expected}，实际却是 {found}。</translation>
    </message>
    <message>
        <source>a row or a column, counted from 1</source>
        <translation>从 1 起算的行号或列号</translation>
    </message>
    <message>
        <source>Line {line}: The last row has no column.</source>
        <translation>第 {line} 行：最后一个行号缺少列号。</translation>
    </message>
    <message>
        <source>{speed:,g} / s</source>
        <translation>{speed:,g} 步/秒</translation>
    </message>
    <message>
        <source>{name} has been deleted or moved. Save it again?</source>
        <translation>{name} 已被删除或移动。要重新保存吗？</translation>
    </message>
    <message>
        <source>Its puzzles may be lost if you do not.</source>
        <translation>如果不保存，其中的谜题可能会丢失。</translation>
    </message>
    <message>
        <source>The picture&apos;s colours:</source>
        <translation>图片中的颜色：</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Reading and solving…</source>
        <translation>正在读取并求解…</translation>
    </message>
    <message>
        <source>{n:,} stored answer differs from ours. Its test has a note.</source>
        <translation>有 {n:,} 组数据的答案与 Gridwright 的不同，已写入备注。</translation>
    </message>
    <message>
        <source>{n:,} stored answers differ from ours. Their tests have notes.</source>
        <translation>有 {n:,} 组数据的答案与 Gridwright 的不同，已写入备注。</translation>
    </message>
    <message>
        <source>A press goes on to the next colour. Click one to move it earlier.</source>
        <translation>每按一次变为下一种颜色。点击某种颜色可将它前移。</translation>
    </message>
    <message>
        <source>This document&apos;s problem</source>
        <translation>本文档的题目</translation>
    </message>
    <message>
        <source>Run again when it is saved</source>
        <translation>保存源文件后重新运行</translation>
    </message>
    <message>
        <source>Hunt for a failing case</source>
        <translation>对拍，寻找反例</translation>
    </message>
    <message>
        <source>Only the board that is shown</source>
        <translation>仅当前棋盘</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>What to run</source>
        <translation>运行内容</translation>
    </message>
    <message>
        <source>Automatic: {path}</source>
        <translation>自动：{path}</translation>
    </message>
    <message>
        <source>None was found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Choose a Compiler</source>
        <translation>选择编译器</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>题面</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Export Package…</source>
        <translation>导出题目包…</translation>
    </message>
    <message>
        <source>Close the problem</source>
        <translation>关闭题目面板</translation>
    </message>
    <message>
        <source>Export to {name}</source>
        <translation>导出到 {name}</translation>
    </message>
    <message>
        <source>{n:,} test</source>
        <translation>{n:,} 组数据</translation>
    </message>
    <message>
        <source>{n:,} tests</source>
        <translation>{n:,} 组数据</translation>
    </message>
    <message>
        <source>{n:,} file</source>
        <translation>{n:,} 个测试点</translation>
    </message>
    <message>
        <source>{n:,} files</source>
        <translation>{n:,} 个测试点</translation>
    </message>
    <message>
        <source>List Them</source>
        <translation>全部列出</translation>
    </message>
    <message>
        <source>Raise the Limits</source>
        <translation>放宽数据范围</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>数据范围</translation>
    </message>
    <message>
        <source>Mirror the Exit to the Top Left</source>
        <translation>镜像，使出口位于左上角</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>{n:,} test does not fit.</source>
        <translation>有 {n:,} 组数据不符合要求。</translation>
    </message>
    <message>
        <source>{n:,} tests do not fit.</source>
        <translation>有 {n:,} 组数据不符合要求。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Make a Problem</source>
        <translation>创建题目</translation>
    </message>
    <message>
        <source>FPS files</source>
        <translation>FPS 文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>kills nothing</source>
        <translation>未卡掉任何程序</translation>
    </message>
    <message>
        <source>Running the solutions…</source>
        <translation>正在运行各程序…</translation>
    </message>
    <message>
        <source>On all {n:,} boards it answers as if {rule}.</source>
        <translation>在全部 {n:,} 个棋盘上，它的答案都像是认为{rule}。</translation>
    </message>
    <message>
        <source>Your program&apos;s answer takes {n} move, as if {rule}.</source>
        <translation>你的程序走了这 {n} 步，像是认为{rule}。</translation>
    </message>
    <message>
        <source>Your program&apos;s answer takes these {n} moves, as if {rule}.</source>
        <translation>你的程序走了这 {n} 步，像是认为{rule}。</translation>
    </message>
    <message>
        <source>Move {number}, to {cell}, is not allowed.</source>
        <translation>第 {number} 步走到 {cell}，这是不允许的。</translation>
    </message>
    <message>
        <source>That does not solve the puzzle.</source>
        <translation>这样并不能解开谜题。</translation>
    </message>
    <message>
        <source>On all {n:,} boards that take a move, its count is {by} too high.</source>
        <translation>在全部 {n:,} 个至少要走一步的棋盘上，它的答案都多了 {by}。</translation>
    </message>
    <message>
        <source>On all {n:,} boards that take a move, its count is {by} too low.</source>
        <translation>在全部 {n:,} 个至少要走一步的棋盘上，它的答案都少了 {by}。</translation>
    </message>
    <message>
        <source>Look at what the count starts from, and at what is printed.</source>
        <translation>请检查计数的初值，以及输出的是什么。</translation>
    </message>
    <message>
        <source>The tests that are in no subtask make one more, of {score} points.</source>
        <translation>不属于任何子任务的数据另成一个子任务，共 {score} 分。</translation>
    </message>
    <message>
        <source>The scores add up to {total}, not {full}.</source>
        <translation>分值之和是 {total}，而不是 {full}。</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote the recipe of a full-size file, and this one cannot make the same file.</source>
        <translation>有一个极限数据测试点的生成方法出自更新版本的 Gridwright，当前版本无法生成相同的文件。</translation>
    </message>
    <message>
        <source>A full-size file of {count:,} cases would be over {most} MB. Allow fewer cases in a file.</source>
        <translation>含 {count:,} 组的极限数据会超过 {most} MB。请减少每个测试点的组数。</translation>
    </message>
    <message>
        <source>Each subtask needs a group of its own.</source>
        <translation>每个子任务都需要一个单独的分组。</translation>
    </message>
    <message>
        <source>&quot;recipe&quot; should be an object with the whole numbers &quot;seed&quot; and &quot;method&quot;.</source>
        <translation>“recipe”应为含有整数“seed”和“method”的对象。</translation>
    </message>
    <message>
        <source>A format of the problem&apos;s own needs &quot;models&quot;.</source>
        <translation>本题专用格式需要“models”。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a whole number from 0.</source>
        <translation>“{key}”应为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>A picture&apos;s &quot;name&quot; should be like figure-1.png or figure-1.jpg.</source>
        <translation>图片的“name”应形如 figure-1.png 或 figure-1.jpg。</translation>
    </message>
    <message>
        <source>The &quot;data&quot; of {name} should be Base64.</source>
        <translation>{name} 的“data”应为 Base64。</translation>
    </message>
    <message>
        <source>Testing what the cause may be…</source>
        <translation>正在检验可能的原因…</translation>
    </message>
    <message>
        <source>The program is close to the limit, and does not always exceed it.</source>
        <translation>程序接近限制，并非每次都超出。</translation>
    </message>
    <message>
        <source>It is right on the failing case alone, and fails on it after the others.</source>
        <translation>出错的那组数据单独运行时是对的，排在其他数据之后才出错。</translation>
    </message>
    <message>
        <source>It is right on all {n:,} boards when each has a run of its own.</source>
        <translation>每个棋盘单独运行时，全部 {n:,} 个都是对的。</translation>
    </message>
    <message>
        <source>Look at how it goes on to the next case, and at the labels.</source>
        <translation>请检查它如何转到下一组数据，以及输出中的编号。</translation>
    </message>
    <message>
        <source>So one case affects the next: look for a table, a queue or a count that is not reset, or for input that is left unread.</source>
        <translation>可见前一组数据影响了后一组：请检查多测是否清空了数组、队列和计数，以及输入是否读完。</translation>
    </message>
    <message>
        <source>It is right on all {n:,} boards once the numbers of rows and of columns are exchanged.</source>
        <translation>把行数和列数对调之后，全部 {n:,} 个棋盘都是对的。</translation>
    </message>
    <message>
        <source>The row comes first, and then the column.</source>
        <translation>应当先行后列。</translation>
    </message>
    <message>
        <source>It is a program for {title}, {problem}: given that problem&apos;s input, it is right on {right} of {n} boards.</source>
        <translation>这是 {title}（{problem}）的程序：给它那道题的输入，{n} 个棋盘中答对了 {right} 个。</translation>
    </message>
    <message>
        <source>{n} board of {rows} × {cols}</source>
        <translation>{n} 个 {rows} × {cols} 的棋盘</translation>
    </message>
    <message>
        <source>{n:,} boards of {rows} × {cols}</source>
        <translation>{n:,} 个 {rows} × {cols} 的棋盘</translation>
    </message>
    <message>
        <source>over {seconds} s</source>
        <translation>超过 {seconds} 秒</translation>
    </message>
    <message>
        <source>about {seconds} s</source>
        <translation>约 {seconds} 秒</translation>
    </message>
    <message>
        <source>On a file of {boards}, the verdict is: {verdict}.</source>
        <translation>测试点含 {boards}时，结果是：{verdict}。</translation>
    </message>
    <message>
        <source>Too slow for a full-size input: a file of {boards} takes {duration}, which is {times:,.1f} times the limit of {limit:g} s.</source>
        <translation>跑极限数据太慢：含 {boards}的测试点用时{duration}，是时间限制（{limit:g} 秒）的 {times:,.1f} 倍。</translation>
    </message>
    <message>
        <source>A file of {boards} takes {duration} here. On a slower judge it may exceed the time limit of {limit:g} s.</source>
        <translation>含 {boards}的测试点在本机用时{duration}。在较慢的评测机上可能超出 {limit:g} 秒的时间限制。</translation>
    </message>
    <message>
        <source>A full file of trivial boards takes {duration}.</source>
        <translation>组数取满、但全是简单棋盘的测试点用时{duration}。</translation>
    </message>
    <message>
        <source>So most of the time goes on solving, and not on reading.</source>
        <translation>可见时间主要花在求解上，而不是读入上。</translation>
    </message>
    <message>
        <source>There is little to read, so the time goes on work that is done whatever the board, such as clearing large tables or trying every choice.</source>
        <translation>要读入的内容很少，可见时间花在与棋盘无关的工作上，例如清空大数组或枚举所有选择。</translation>
    </message>
    <message>
        <source>So most of the time goes on reading and printing, or on setting up each case.</source>
        <translation>可见时间主要花在输入输出上，或每组数据的初始化上。</translation>
    </message>
    <message>
        <source>So reading and solving both take much of the time.</source>
        <translation>可见读入和求解都占了不少时间。</translation>
    </message>
    <message>
        <source>The slowest right solution, {name}, takes over {seconds:.2f} s on {file}.</source>
        <translation>最慢的正确程序 {name} 在 {file} 上用时超过 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>The slowest right solution, {name}, takes {seconds:.2f} s on {file}.</source>
        <translation>最慢的正确程序 {name} 在 {file} 上用时 {seconds:.2f} 秒。</translation>
    </message>
    <message>
        <source>The time limit of {limit:g} s is less than twice that.</source>
        <translation>{limit:g} 秒的时间限制不到它的两倍。</translation>
    </message>
    <message>
        <source>A limit of {limit} s is advised.</source>
        <translation>建议把时间限制设为 {limit} 秒。</translation>
    </message>
    <message>
        <source>These solutions have not been run on all the tests: {names}.</source>
        <translation>这些程序还没有跑完所有数据：{names}。</translation>
    </message>
    <message>
        <source>Trying a full-size file…</source>
        <translation>正在尝试极限数据…</translation>
    </message>
    <message>
        <source>with {n} rows</source>
        <translation>行数为 {n} 时</translation>
    </message>
    <message>
        <source>with one row</source>
        <translation>只有一行时</translation>
    </message>
    <message>
        <source>with {n} columns</source>
        <translation>列数为 {n} 时</translation>
    </message>
    <message>
        <source>with one column</source>
        <translation>只有一列时</translation>
    </message>
    <message>
        <source>where the fewest moves are {n}</source>
        <translation>最少步数为 {n} 时</translation>
    </message>
    <message>
        <source>where there is no solution</source>
        <translation>无解时</translation>
    </message>
    <message>
        <source>where there is a solution</source>
        <translation>有解时</translation>
    </message>
    <message>
        <source>with more rows than columns</source>
        <translation>行数多于列数时</translation>
    </message>
    <message>
        <source>with more columns than rows</source>
        <translation>列数多于行数时</translation>
    </message>
    <message>
        <source>where the board is not square</source>
        <translation>棋盘不是正方形时</translation>
    </message>
    <message>
        <source>{n} or more</source>
        <translation>{n} 及以上</translation>
    </message>
    <message>
        <source>at most {n}</source>
        <translation>{n} 及以下</translation>
    </message>
    <message>
        <source>It was wrong on all {n:,} boards that were tried.</source>
        <translation>试过的 {n:,} 个棋盘全部答错。</translation>
    </message>
    <message>
        <source>On {n:,} boards it was wrong only {condition}: on {wrong:,} of the {such:,} such boards.</source>
        <translation>在 {n:,} 个棋盘中，它只在{condition}出错：这样的棋盘有 {such:,} 个，错了 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>It was wrong on {wrong:,} of {n:,} boards that were tried.</source>
        <translation>试过的 {n:,} 个棋盘中答错了 {wrong:,} 个。</translation>
    </message>
    <message>
        <source>It used at most {megabytes} MB. That is over the limit of {limit} MB, but the figure includes the language&apos;s own runtime, for which {runtime} MB more are allowed here.</source>
        <translation>最多使用了 {megabytes} MB 内存。这超过了 {limit} MB 的限制，但其中包含语言自身的运行时，这里为它额外放宽了 {runtime} MB。</translation>
    </message>
    <message>
        <source>Switch list</source>
        <translation>开关列表</translation>
    </message>
    <message>
        <source>Switches and the lights that they change</source>
        <translation>开关及其控制的灯</translation>
    </message>
    <message>
        <source>Hexagons have one space between them, and each row is indented so that its cells lie between those of the row above.</source>
        <translation>六边形之间隔一个空格，每行都要缩进，使格子位于上一行两格之间。</translation>
    </message>
    <message>
        <source>With these rules a board has {most:,} cells at most.</source>
        <translation>在这些规则下，棋盘最多 {most:,} 格。</translation>
    </message>
    <message>
        <source>Expected a number from {least} to {most}, but found {found}.</source>
        <translation>此处应为 {least} 至 {most} 的数，实际却是 {found}。</translation>
    </message>
    <message>
        <source>The format holds only switches with their own wires.</source>
        <translation>此格式只能表示各自连线的开关。</translation>
    </message>
    <message>
        <source>another goal</source>
        <translation>其他目标</translation>
    </message>
    <message>
        <source>another target picture</source>
        <translation>其他目标图案</translation>
    </message>
    <message>
        <source>holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>other wiring</source>
        <translation>其他连线</translation>
    </message>
    <message>
        <source>other edges</source>
        <translation>其他边缘规则</translation>
    </message>
    <message>
        <source>a board of another shape</source>
        <translation>其他形状的棋盘</translation>
    </message>
    <message>
        <source>The limits are {lights} lights and {switches} switches, and the board has more.</source>
        <translation>上限为 {lights} 盏灯和 {switches} 个开关，此棋盘超出了上限。</translation>
    </message>
    <message>
        <source>{light} is listed twice, with different steps.</source>
        <translation>{light} 列了两次，且步长不同。</translation>
    </message>
    <message>
        <source>Line {line} lists a light twice. It changes once.</source>
        <translation>第 {line} 行把同一盏灯列了两次，它只变化一次。</translation>
    </message>
    <message>
        <source>Expected a row and a column, &quot;=&quot;, and a name, but found {found}.</source>
        <translation>此处应为行号、列号、“=”和名称，实际却是 {found}。</translation>
    </message>
    <message>
        <source>A puzzle needs a light, such as &quot;A = 1&quot;.</source>
        <translation>谜题至少需要一盏灯，例如“A = 1”。</translation>
    </message>
    <message>
        <source>Expected a light such as &quot;A = 1&quot; or a switch such as &quot;lever -&gt; A, B&quot;, but found {found}.</source>
        <translation>此处应为灯（如“A = 1”）或开关（如“拉杆 -&gt; A, B”），实际却是 {found}。</translation>
    </message>
    <message>
        <source>“{group}” has no test yet.</source>
        <translation>“{group}”还没有数据。</translation>
    </message>
    <message>
        <source>It is held to the limits of “{group}”.</source>
        <translation>它须符合“{group}”的数据范围。</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote it.</source>
        <translation>它由更新版本的 Gridwright 生成。</translation>
    </message>
    <message>
        <source>{name} cannot be read ({cause}).</source>
        <translation>无法读取 {name}（{cause}）。</translation>
    </message>
    <message>
        <source>A full-size input, of {boards}, takes {seconds:.2f} s of the {limit:g} s.</source>
        <translation>极限数据（{boards}）用时 {seconds:.2f} 秒，时间限制为 {limit:g} 秒。</translation>
    </message>
    <message>
        <source>Read the input in large blocks, and do not flush the output after each line.</source>
        <translation>请成块读入（快读），不要每输出一行就刷新缓冲区。</translation>
    </message>
    <message>
        <source>A limit of at least {limit} s is advised.</source>
        <translation>建议把时间限制至少设为 {limit} 秒。</translation>
    </message>
    <message>
        <source>On {n:,} of them, {error}.</source>
        <translation>其中 {n:,} 个棋盘上，{error}。</translation>
    </message>
    <message>
        <source>On {n:,} others, {error}.</source>
        <translation>另有 {n:,} 个棋盘上，{error}。</translation>
    </message>
    <message>
        <source>Each time, {error}.</source>
        <translation>每一次都是：{error}。</translation>
    </message>
    <message>
        <source>it said that there is no solution</source>
        <translation>程序误判为无解</translation>
    </message>
    <message>
        <source>it claimed a solution where there is none</source>
        <translation>程序把无解误判为有解</translation>
    </message>
    <message>
        <source>its count was too high</source>
        <translation>答案偏大</translation>
    </message>
    <message>
        <source>its count was too low</source>
        <translation>答案偏小</translation>
    </message>
    <message>
        <source>its count was {by} too high</source>
        <translation>答案大了 {by}</translation>
    </message>
    <message>
        <source>its count was {by} too low</source>
        <translation>答案小了 {by}</translation>
    </message>
    <message>
        <source>So small an input takes no time to solve. Look for a loop that never ends, for reading past the end of the input, or for slow work before the first case.</source>
        <translation>这么小的输入不需要时间求解。请检查是否有死循环、读到输入末尾后仍在读，或预处理太慢。</translation>
    </message>
    <message>
        <source>Unless it is stuck in a loop, it needs a faster method.</source>
        <translation>如果不是死循环，就需要更快的算法。</translation>
    </message>
    <message>
        <source>Expected the board that the statement shows.</source>
        <translation>此处应为题面中给出的棋盘。</translation>
    </message>
    <message>
        <source>Expected the target to have the board&apos;s holes and buttons.</source>
        <translation>目标图案的空洞和按钮应与棋盘相同。</translation>
    </message>
    <message>
        <source>No light is named {name}. Each needs a line such as &quot;A = 0&quot;, and an empty line ends a puzzle.</source>
        <translation>没有名为 {name} 的灯。每盏灯都需要一行（如“A = 0”），空行表示一个谜题结束。</translation>
    </message>
    <message>
        <source>Expected a machine such as [.##.] (3) (1,3) {{3,5,4,7}}, but found {found}.</source>
        <translation>此处应为形如 [.##.] (3) (1,3) {{3,5,4,7}} 的一台机器，实际却是 {found}。</translation>
    </message>
    <message>
        <source>There is no light {found}. The lights are numbered from 0 to {most}.</source>
        <translation>没有 {found} 号灯。灯的编号是 0 至 {most}。</translation>
    </message>
    <message>
        <source>Expected the numbers of lights and of edges, but found {found}.</source>
        <translation>此处应为灯数和边数，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the number of lights, from 1 to {most}, but found {found}.</source>
        <translation>此处应为灯数（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected the number of edges, from 1 to {most}, but found {found}.</source>
        <translation>此处应为边数（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>Expected a light from 1 to {most}, but found {found}.</source>
        <translation>此处应为灯的编号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>An edge joins two different lights, but both are {n}.</source>
        <translation>一条边连接两盏不同的灯，但两端都是 {n}。</translation>
    </message>
    <message>
        <source>There is no cell in the chosen rectangle.</source>
        <translation>所选区域内没有格子。</translation>
    </message>
    <message>
        <source>Line {line} was left out, though it may state a rule.</source>
        <translation>已略过第 {line} 行，但它可能是一条规则。</translation>
    </message>
    <message>
        <source>A row or column that counts up or down may be labels, or cells.</source>
        <translation>依次递增或递减的一行或一列可能是标号，也可能是格子。</translation>
    </message>
    <message>
        <source>Line {line} may be a heading, or the first row.</source>
        <translation>第 {line} 行可能是表头，也可能是棋盘的第一行。</translation>
    </message>
    <message>
        <source>The blank cells at the edge may be a margin.</source>
        <translation>边缘的空白格可能只是留白。</translation>
    </message>
    <message>
        <source>The last column is blank.</source>
        <translation>最后一列是空白。</translation>
    </message>
    <message>
        <source>A blank row may end a board.</source>
        <translation>空白行可能表示棋盘到此结束。</translation>
    </message>
    <message>
        <source>{n:,} boards</source>
        <translation>{n:,} 个棋盘</translation>
    </message>
    <message>
        <source>one board of {size}</source>
        <translation>一个 {size} 的棋盘</translation>
    </message>
    <message>
        <source>The rows have empty lines between them.</source>
        <translation>各行之间有空行。</translation>
    </message>
    <message>
        <source>An empty line may end a board.</source>
        <translation>空行可能表示棋盘到此结束。</translation>
    </message>
    <message>
        <source>one row of {n}</source>
        <translation>一行 {n} 格</translation>
    </message>
    <message>
        <source>The cells may be one row, or a square.</source>
        <translation>这些格子可能是一行，也可能是一个方阵。</translation>
    </message>
    <message>
        <source>Expected a state below {states}, but found {found}. A line such as &quot;states: {more}&quot; allows more.</source>
        <translation>此处应为小于 {states} 的状态，实际却是 {found}。加上一行“states: {more}”即可使用更多状态。</translation>
    </message>
    <message>
        <source>Left out: {names}.</source>
        <translation>已略过：{names}。</translation>
    </message>
    <message>
        <source>Left out, as it holds no puzzle: {name}.</source>
        <translation>其中没有谜题，已略过：{name}。</translation>
    </message>
    <message>
        <source>Add up the sizes of the largest arrays: a flag needs one byte, and an int takes four. Then look at how much a queue or a recursion holds.</source>
        <translation>请算一算最大的几个数组的大小：标记只需 1 字节，而 int 占 4 字节。再看看队列或递归占用了多少。</translation>
    </message>
    <message>
        <source>Only the first board has a line of states.</source>
        <translation>只有第一个棋盘写了状态数。</translation>
    </message>
    <message>
        <source>{n} states for all</source>
        <translation>全部为 {n} 种状态</translation>
    </message>
    <message>
        <source>The board has {symbols}, and does not say which state each is.</source>
        <translation>棋盘含有 {symbols}，但未说明各自代表哪个状态。</translation>
    </message>
    <message>
        <source>The board may have more than two states.</source>
        <translation>棋盘的状态可能不止两种。</translation>
    </message>
    <message>
        <source>{rows} × {cols}, with a solution</source>
        <translation>{rows} × {cols}，有解</translation>
    </message>
    <message>
        <source>Puzzles cannot be made in this format, which holds wires and no states.</source>
        <translation>这种格式只记录连线而不记录状态，无法用它生成谜题。</translation>
    </message>
    <message>
        <source>No board within these limits has the problem&apos;s rules.</source>
        <translation>在此数据范围内，没有符合题目规则的棋盘。</translation>
    </message>
    <message>
        <source>A puzzle has {most:,} lights and switches at most.</source>
        <translation>一个谜题的灯和开关合计最多 {most:,} 个。</translation>
    </message>
    <message>
        <source>The board has no light.</source>
        <translation>棋盘上没有灯。</translation>
    </message>
    <message>
        <source>The format holds only lights that change themselves and are joined both ways.</source>
        <translation>此格式只能表示按下时自身也变化、且双向相连的灯。</translation>
    </message>
    <message>
        <source>The format holds only boards on which every light must change.</source>
        <translation>此格式只能表示每盏灯都需要改变的棋盘。</translation>
    </message>
    <message>
        <source>The board has {n} lights, and the limit is {most}.</source>
        <translation>棋盘有 {n} 盏灯，上限是 {most}。</translation>
    </message>
    <message>
        <source>the presses were wanted column by column</source>
        <translation>按法应当逐列输出</translation>
    </message>
    <message>
        <source>Either colour will do, so both must be tried.</source>
        <translation>两种颜色都可以，所以都要尝试。</translation>
    </message>
    <message>
        <source>only one colour could be the goal</source>
        <translation>目标只能是其中一种颜色</translation>
    </message>
    <message>
        <source>the numbers of rows and of columns were exchanged</source>
        <translation>行数和列数是对调的</translation>
    </message>
    <message>
        <source>the top row were never pressed</source>
        <translation>首行从不需要按</translation>
    </message>
    <message>
        <source>Chasing the lights down must be tried after every set of presses in the top row.</source>
        <translation>首行的每一种按法都要枚举，再逐行递推。</translation>
    </message>
    <message>
        <source>the last row did not have to reach the goal</source>
        <translation>末行不必达到目标</translation>
    </message>
    <message>
        <source>A chase counts only if it leaves the last row right too.</source>
        <translation>只有末行也正确，这次递推才算数。</translation>
    </message>
    <message>
        <source>the first solution that it finds were the best</source>
        <translation>找到的第一个解就是最优解</translation>
    </message>
    <message>
        <source>Some boards have several solutions, and all must be compared.</source>
        <translation>有些棋盘有多个解，必须全部比较。</translation>
    </message>
    <message>
        <source>where the number of lights to change is {n}</source>
        <translation>需要改变的灯数为 {n} 时</translation>
    </message>
    <message>
        <source>The presses in the top row decide all the others. Keep each row in one integer, and chase it down with XOR. What each top row does to the last row depends only on the board&apos;s size, so work that out once.</source>
        <translation>首行的按法决定其余各行。把每一行存成一个整数，用异或向下递推。首行的每种按法对末行的影响只与棋盘大小有关，预处理一次即可。</translation>
    </message>
    <message>
        <source>On all {n:,} boards it answers with a real solution if there is one, but not always with the fewest presses. Some boards have several solutions, and all must be compared.</source>
        <translation>在全部 {n:,} 个棋盘上，只要有解，它给出的都是真正的解，但次数不总是最少。有些棋盘有多个解，必须全部比较。</translation>
    </message>
    <message>
        <source>There is no light here.</source>
        <translation>这里没有灯。</translation>
    </message>
    <message>
        <source>This switch has no wires.</source>
        <translation>这个开关还没有连线。</translation>
    </message>
    <message>
        <source>A door cannot be pressed. Pull a lever.</source>
        <translation>门不能按，请扳动拉杆。</translation>
    </message>
    <message>
        <source>a board that is not a grid of squares</source>
        <translation>方格以外的棋盘</translation>
    </message>
    <message>
        <source>wires that step by other than 1</source>
        <translation>步长不是 1 的连线</translation>
    </message>
    <message>
        <source>A wire steps by 1 to {most}, up or down.</source>
        <translation>连线的步长应为 1 至 {most}，可正可负。</translation>
    </message>
    <message>
        <source>{press} has a step for {light}, but no wire to it.</source>
        <translation>{press} 对 {light} 设了步长，却没有连到它的线。</translation>
    </message>
    <message>
        <source>A name is one line of {most} characters at most.</source>
        <translation>名称只能有一行，最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>Two cells are named &quot;{name}&quot;.</source>
        <translation>有两个格子都叫“{name}”。</translation>
    </message>
    <message>
        <source>A ring is one row.</source>
        <translation>圆环只有一行。</translation>
    </message>
    <message>
        <source>Only a grid or a ring has wrapped edges.</source>
        <translation>只有方格和圆环的边缘可以相连。</translation>
    </message>
    <message>
        <source>On hexagons a press changes its six neighbours, so there is no other flip.</source>
        <translation>在六边形棋盘上，按一下会改变周围六格，不能使用其他翻转形状。</translation>
    </message>
    <message>
        <source>Levers and doors are a row of buttons over a row of lights.</source>
        <translation>拉杆与门是上面一行按钮、下面一行灯。</translation>
    </message>
    <message>
        <source>A wire leads from something that can be pressed to a light.</source>
        <translation>连线要从可以按的东西连到一盏灯。</translation>
    </message>
    <message>
        <source>{name}, twice</source>
        <translation>{name}，两次</translation>
    </message>
    <message>
        <source>{name}, three times</source>
        <translation>{name}，三次</translation>
    </message>
    <message>
        <source>{name}, four times</source>
        <translation>{name}，四次</translation>
    </message>
    <message>
        <source>{name}, five times</source>
        <translation>{name}，五次</translation>
    </message>
    <message>
        <source>{name}, six times</source>
        <translation>{name}，六次</translation>
    </message>
    <message>
        <source>{name}, seven times</source>
        <translation>{name}，七次</translation>
    </message>
    <message>
        <source>{name}, eight times</source>
        <translation>{name}，八次</translation>
    </message>
    <message>
        <source>A press changes that light and its four neighbours.</source>
        <translation>按一下会改变这盏灯和上下左右四盏灯。</translation>
    </message>
    <message>
        <source>A press changes that light and its four diagonal neighbours.</source>
        <translation>按一下会改变这盏灯和斜向相邻的四盏灯。</translation>
    </message>
    <message>
        <source>A press changes that light and the eight around it.</source>
        <translation>按一下会改变这盏灯和周围八盏灯。</translation>
    </message>
    <message>
        <source>A press changes that light and those a knight&apos;s move away.</source>
        <translation>按一下会改变这盏灯和与它相隔一个马步的灯。</translation>
    </message>
    <message>
        <source>A press changes every light in its row and in its column.</source>
        <translation>按一下会改变同一行和同一列的所有灯。</translation>
    </message>
    <message>
        <source>Door {n}</source>
        <translation>门 {n}</translation>
    </message>
    <message>
        <source>Lever {n}</source>
        <translation>拉杆 {n}</translation>
    </message>
    <message>
        <source>Cube {n}</source>
        <translation>方块 {n}</translation>
    </message>
    <message>
        <source>Light {n}</source>
        <translation>灯 {n}</translation>
    </message>
    <message>
        <source>… {n} of {total}</source>
        <translation>… 第 {n} 次，共 {total} 次</translation>
    </message>
    <message>
        <source>Line {line}: nothing on the board is named &quot;{found}&quot;.</source>
        <translation>第 {line} 行：棋盘上没有叫“{found}”的开关或灯。</translation>
    </message>
    <message>
        <source>A change turns an arrow one step clockwise, and {n} steps are a full turn.</source>
        <translation>每改变一次，箭头顺时针转一步，{n} 步转满一圈。</translation>
    </message>
    <message>
        <source>A change moves a light on to the next of {n} colours, and then it starts again.</source>
        <translation>每改变一次，灯换成 {n} 种颜色中的下一种，循环往复。</translation>
    </message>
    <message>
        <source>A change adds 1 to a light, and after {last} comes 0.</source>
        <translation>每改变一次，灯的数字加 1，{last} 之后回到 0。</translation>
    </message>
    <message>
        <source>A wire with a number moves its light by that many steps.</source>
        <translation>标有数字的连线使灯变化相应的步数。</translation>
    </message>
    <message>
        <source>Opposite edges of the board are neighbours.</source>
        <translation>棋盘相对的两边彼此相邻。</translation>
    </message>
    <message>
        <source>A hole is never pressed or changed.</source>
        <translation>空洞不能按，也不会改变。</translation>
    </message>
    <message>
        <source>A button has no light of its own.</source>
        <translation>按钮本身没有灯。</translation>
    </message>
    <message>
        <source>A light with a padlock cannot be pressed.</source>
        <translation>带锁的灯不能按。</translation>
    </message>
    <message>
        <source>Make each light match the small one in its corner.</source>
        <translation>让每盏灯与它角上的小灯一致。</translation>
    </message>
    <message>
        <source>Make all the lights alike.</source>
        <translation>让所有灯都相同。</translation>
    </message>
    <message>
        <source>Open every door. An open door is lit.</source>
        <translation>打开所有的门。亮着的门是开的。</translation>
    </message>
    <message>
        <source>Shut every door. An open door is lit.</source>
        <translation>关上所有的门。亮着的门是开的。</translation>
    </message>
    <message>
        <source>Switch every light on.</source>
        <translation>点亮所有的灯。</translation>
    </message>
    <message>
        <source>Switch every light off.</source>
        <translation>熄灭所有的灯。</translation>
    </message>
    <message>
        <source>Bring every light to {state}.</source>
        <translation>让所有灯都变成 {state}。</translation>
    </message>
    <message>
        <source>Bring every light to the last state.</source>
        <translation>让所有灯都变成最后一个状态。</translation>
    </message>
    <message>
        <source>Bring every light to the first state.</source>
        <translation>让所有灯都变成第一个状态。</translation>
    </message>
    <message>
        <source>A lever changes the doors that its wires lead to.</source>
        <translation>扳动拉杆会改变与它相连的门。</translation>
    </message>
    <message>
        <source>A press changes the lights that its wires lead to.</source>
        <translation>按一下会改变连线通向的灯。</translation>
    </message>
    <message>
        <source>A press changes that light and those that touch it.</source>
        <translation>按一下会改变这盏灯和与它相接的灯。</translation>
    </message>
    <message>
        <source>A press changes that light and the one on each side of it.</source>
        <translation>按一下会改变这盏灯和它两侧的灯。</translation>
    </message>
    <message>
        <source>A press changes the lights that the small picture shows.</source>
        <translation>按一下会改变小图所示的灯。</translation>
    </message>
    <message>
        <source>A cell with wires changes the lights that they lead to instead.</source>
        <translation>有连线的格子则改变连线通向的灯。</translation>
    </message>
    <message>
        <source>The light that is pressed changes too.</source>
        <translation>被按的灯自身也会改变。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The light that is pressed changes too, except for {names}.</source>
        <translation>被按的灯自身也会改变，{names} 除外。</translation>
    </message>
    <message>
        <source>{switch} changes {lights}.</source>
        <translation>{switch} 改变 {lights}。</translation>
    </message>
    <message>
        <source>The problem&apos;s own</source>
        <translation>本题专用格式</translation>
    </message>
    <message>
        <source>Kattis or DOMjudge</source>
        <translation>Kattis 或 DOMjudge</translation>
    </message>
    <message>
        <source>Hydro</source>
        <translation>Hydro</translation>
    </message>
    <message>
        <source>Luogu</source>
        <translation>洛谷</translation>
    </message>
    <message>
        <source>Tests alone</source>
        <translation>仅测试数据</translation>
    </message>
    <message>
        <source>HUSTOJ or QingdaoU</source>
        <translation>HUSTOJ 或 QingdaoU</translation>
    </message>
    <message>
        <source>The zip has no room for the problem&apos;s rules, so keep the document to reopen it.</source>
        <translation>压缩包中放不下题目的规则，请保留文档以便再次打开。</translation>
    </message>
    <message>
        <source>Hydro judges nothing with a memory limit above {most} MB.</source>
        <translation>内存限制超过 {most} MB 时，Hydro 不会评测。</translation>
    </message>
    <message>
        <source>Hydro puts a // line above {name}, so it will fail there. The tests are sound.</source>
        <translation>Hydro 会在 {name} 开头加一行 //，使它在那里无法运行。测试数据不受影响。</translation>
    </message>
    <message>
        <source>The picture {name} was not found, and is not in the package.</source>
        <translation>找不到图片 {name}，题目包中没有它。</translation>
    </message>
    <message>
        <source>{name} is left out, since Hydro&apos;s import breaks Python.</source>
        <translation>未包含 {name}，因为 Hydro 导入时会破坏 Python 代码。</translation>
    </message>
    <message>
        <source>A page holds {most:,} levels at most, not {n:,}.</source>
        <translation>一个网页最多容纳 {most:,} 关，而这里有 {n:,} 关。</translation>
    </message>
    <message>
        <source>It is undecided, so it has no par.</source>
        <translation>它尚无定论，因此没有最优步数。</translation>
    </message>
    <message>
        <source>With this level the page would exceed {most} MB.</source>
        <translation>加上这一关，网页会超过 {most} MB。</translation>
    </message>
    <message>
        <source>A board on a page has {most:,} cells at most, not {n:,}.</source>
        <translation>网页上的棋盘最多 {most:,} 格，而它有 {n:,} 格。</translation>
    </message>
    <message>
        <source>Full size: {name}</source>
        <translation>极限数据：{name}</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The reading is uncertain: the picture seems to show several boards.</source>
        <translation>识别结果不确定：图片中似乎有多个棋盘。</translation>
    </message>
    <message>
        <source>The reading is uncertain: another fits the picture nearly as well.</source>
        <translation>识别结果不确定：另一种读法也与图片大致相符。</translation>
    </message>
    <message>
        <source>The reading is uncertain: the grid fits the picture poorly.</source>
        <translation>识别结果不确定：网格与图片不太吻合。</translation>
    </message>
    <message>
        <source>Expected the tail&apos;s rule, from 1 to {most}, but found {found}.</source>
        <translation>此处应为蛇尾规则的编号（1 至 {most}），实际却是 {found}。</translation>
    </message>
    <message>
        <source>No solvable board was found with the snake where it is.</source>
        <translation>蛇在当前位置时，没有找到有解的棋盘。</translation>
    </message>
    <message>
        <source>Keep the snake where it is</source>
        <translation>保持蛇的位置不变</translation>
    </message>
    <message>
        <source>the tail blocks the head</source>
        <translation>蛇尾会挡住蛇头</translation>
    </message>
    <message>
        <source>In this problem the tail moves away first, so the head may take its cell.</source>
        <translation>本题中蛇尾先走，所以蛇头可以进入它的格子。</translation>
    </message>
    <message>
        <source>the head may enter the tail&apos;s cell</source>
        <translation>蛇头可以进入蛇尾所在的格子</translation>
    </message>
    <message>
        <source>In this problem the head moves first, so the tail still blocks it.</source>
        <translation>本题中蛇头先走，所以蛇尾仍会挡路。</translation>
    </message>
    <message>
        <source>a snake of length 2 may turn back on itself</source>
        <translation>长为 2 的蛇可以原地掉头</translation>
    </message>
    <message>
        <source>Its head and its tail cannot change places.</source>
        <translation>蛇头和蛇尾不能互换位置。</translation>
    </message>
    <message>
        <source>the snake had no body</source>
        <translation>蛇没有身体</translation>
    </message>
    <message>
        <source>Look at how a move is tested against the body.</source>
        <translation>请检查每一步如何判断是否撞到蛇身。</translation>
    </message>
    <message>
        <source>the starting body were stones</source>
        <translation>最初的蛇身是石头</translation>
    </message>
    <message>
        <source>The body follows the head, so the cells that it leaves become free.</source>
        <translation>蛇身会跟着蛇头走，它离开的格子就空出来了。</translation>
    </message>
    <message>
        <source>the head may enter the exit while the body lies on it</source>
        <translation>蛇身压着出口时蛇头也能进入出口</translation>
    </message>
    <message>
        <source>Test a move against the body first, and for the exit after that.</source>
        <translation>应先判断是否撞到蛇身，再判断是否到达出口。</translation>
    </message>
    <message>
        <source>each stone&apos;s row and column were exchanged</source>
        <translation>每块石头的行和列是对调的</translation>
    </message>
    <message>
        <source>the snake&apos;s rows and columns were exchanged</source>
        <translation>蛇的行和列是对调的</translation>
    </message>
    <message>
        <source>where the snake&apos;s length is {n}</source>
        <translation>蛇长为 {n} 时</translation>
    </message>
    <message>
        <source>where the number of stones is {n}</source>
        <translation>石头数为 {n} 时</translation>
    </message>
    <message>
        <source>where the number of moves that the body adds to the way is {n}</source>
        <translation>因蛇身而多走的步数为 {n} 时</translation>
    </message>
    <message>
        <source>At length {length} it also misses routes on some further boards, as if the key overflowed its table.</source>
        <translation>蛇长为 {length} 时，它在另一些棋盘上也会漏掉路线，像是键超出了数组的范围。</translation>
    </message>
    <message>
        <source>One body reaches {cell} first.</source>
        <translation>一种蛇身先到达 {cell}。</translation>
    </message>
    <message>
        <source>From there it never gets out.</source>
        <translation>从这里它再也出不去。</translation>
    </message>
    <message>
        <source>From there it gets out only by a longer way, of {n} moves.</source>
        <translation>从这里它只能绕远路出去，要走 {n} 步。</translation>
    </message>
    <message>
        <source>Yet this one gets out in {n} more move. The key of a state must tell the two apart.</source>
        <translation>可它再走 {n} 步就能出去。状态的键必须能区分这两者。</translation>
    </message>
    <message>
        <source>Yet this one gets out in {n} more moves. The key of a state must tell the two apart.</source>
        <translation>可它再走 {n} 步就能出去。状态的键必须能区分这两者。</translation>
    </message>
    <message>
        <source>The tail blocks too.</source>
        <translation>蛇尾也会挡路。</translation>
    </message>
    <message>
        <source>The tail moves away first, so the head may follow it.</source>
        <translation>蛇尾先走，所以蛇头可以紧跟蛇尾。</translation>
    </message>
    <message>
        <source>Bring the head to the exit in the fewest moves. It may not enter a stone or its own body.</source>
        <translation>用最少的步数让蛇头到达出口。蛇头不能进入石头或自己的身体。</translation>
    </message>
    <message>
        <source>The counts add up to {sum}.</source>
        <translation>各次数之和为 {sum}。</translation>
    </message>
    <message>
        <source>That leaves out {n} case with no count.</source>
        <translation>其中不含没有次数的 {n} 组数据。</translation>
    </message>
    <message>
        <source>That leaves out {n} cases with no count.</source>
        <translation>其中不含没有次数的 {n} 组数据。</translation>
    </message>
    <message>
        <source>It was read as {reading}.</source>
        <translation>已读作：{reading}。</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Copy its cells, or save it as CSV.</source>
        <translation>这是电子表格。请复制其中的单元格，或另存为 CSV。</translation>
    </message>
    <message>
        <source>This is an archive, not text. Unpack it first.</source>
        <translation>这是压缩包，不是文本。请先解压。</translation>
    </message>
    <message>
        <source>To state this rule, write it on one line, as in {line}.</source>
        <translation>要指定这条规则，请写成一行，例如 {line}。</translation>
    </message>
    <message>
        <source>The brackets are nested too deeply.</source>
        <translation>括号嵌套过深。</translation>
    </message>
    <message>
        <source>Line {line} was left out, though part of it could be a row.</source>
        <translation>已略过第 {line} 行，但其中一部分可能是棋盘的一行。</translation>
    </message>
    <message>
        <source>Click a cell, or move with the arrow keys and press Space. H gives a hint.</source>
        <translation>点击一个格子，或用方向键移动后按空格键。按 H 获得提示。</translation>
    </message>
    <message>
        <source>Click one to start from it.</source>
        <translation>点击一种，开始绘制。</translation>
    </message>
    <message>
        <source>Check the Reading</source>
        <translation>核对读取结果</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Drag over the cells that are the board.</source>
        <translation>拖动以框选属于棋盘的格子。</translation>
    </message>
    <message>
        <source>{rows} × {cols}</source>
        <translation>{rows} × {cols}</translation>
    </message>
    <message>
        <source>{n:,} puzzles, the first of {rows} × {cols}</source>
        <translation>{n:,} 个谜题，第一个为 {rows} × {cols}</translation>
    </message>
    <message>
        <source>Is this the board that you meant?</source>
        <translation>这是你想要的棋盘吗？</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺格</translation>
    </message>
    <message>
        <source>A table of cells</source>
        <translation>格子表</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>灭</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>Meaning of {symbol}</source>
        <translation>{symbol} 的含义</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>{rows} × {cols}, {n} states</source>
        <translation>{rows} × {cols}，{n} 种状态</translation>
    </message>
    <message>
        <source>Reading {n}</source>
        <translation>读法 {n}</translation>
    </message>
    <message>
        <source>Rising, from easy to hard</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>As many as possible</source>
        <translation>越多越好</translation>
    </message>
    <message>
        <source>Boards on the way</source>
        <translation>沿途找到的棋盘</translation>
    </message>
    <message>
        <source>Add All as Levels</source>
        <translation>全部添加为关卡</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>目标步数</translation>
    </message>
    <message>
        <source>{number:,} of {total:,}</source>
        <translation>{number:,} / {total:,}</translation>
    </message>
    <message>
        <source>The search has ended.</source>
        <translation>搜索已结束。</translation>
    </message>
    <message>
        <source>No board was found that needs exactly {count}.</source>
        <translation>没有找到答案恰好为“{count}”的棋盘。</translation>
    </message>
    <message>
        <source>Save the Full-Size Input…</source>
        <translation>保存极限数据…</translation>
    </message>
    <message>
        <source>Check It as {problem}</source>
        <translation>改按 {problem} 检查</translation>
    </message>
    <message>
        <source>Show the Right Answer</source>
        <translation>显示正确答案</translation>
    </message>
    <message>
        <source>Show the Mistake</source>
        <translation>演示这个错误</translation>
    </message>
    <message>
        <source>Save the Full-Size Input</source>
        <translation>保存极限数据</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Suggested by the source.</source>
        <translation>根据源文件推测。</translation>
    </message>
    <message>
        <source>The source does not say which problem it is for.</source>
        <translation>从源文件看不出是哪道题。</translation>
    </message>
    <message>
        <source>The other body</source>
        <translation>另一种蛇身</translation>
    </message>
    <message>
        <source>Its head comes to the same cell</source>
        <translation>它的蛇头到达同一格</translation>
    </message>
    <message>
        <source>No solution of yours has been run on the tests.</source>
        <translation>还没有用你自己的程序跑过这些数据。</translation>
    </message>
    <message>
        <source>Save Package…</source>
        <translation>保存题目包…</translation>
    </message>
    <message>
        <source>Files and their cases</source>
        <translation>测试点及其组数</translation>
    </message>
    <message>
        <source>Use a Format of Its Own</source>
        <translation>使用本题专用格式</translation>
    </message>
    <message>
        <source>Open the Problem</source>
        <translation>打开题目设置</translation>
    </message>
    <message>
        <source>The hunt found no test that kills {names}.</source>
        <translation>对拍没有找到能卡掉 {names} 的数据。</translation>
    </message>
    <message>
        <source>Kill the Survivors</source>
        <translation>卡掉漏网程序</translation>
    </message>
    <message>
        <source>No case of this file fails alone.</source>
        <translation>此测试点中没有哪一组单独运行会出错。</translation>
    </message>
    <message>
        <source>Looking for the case that fails…</source>
        <translation>正在寻找出错的那一组…</translation>
    </message>
    <message>
        <source>Compare the solutions</source>
        <translation>比较各个解</translation>
    </message>
    <message>
        <source>No solution takes fewer presses than this one: {n:,}.</source>
        <translation>没有哪个解比这个按得更少：{n:,} 次。</translation>
    </message>
    <message>
        <source>All shut</source>
        <translation>全关</translation>
    </message>
    <message>
        <source>All open</source>
        <translation>全开</translation>
    </message>
    <message>
        <source>Drag from a switch to what it changes, and again to remove that wire. The right button resets a switch.</source>
        <translation>从开关拖到它所改变的对象即可连线，再拖一次则删除连线。右键重置开关。</translation>
    </message>
    <message>
        <source>Click each thing that it should change. Esc or the right button ends that.</source>
        <translation>逐个点击它应当改变的对象。按 Esc 或右键结束。</translation>
    </message>
    <message>
        <source>A wire starts at a switch. To change this one&apos;s state, use Toggle.</source>
        <translation>连线要从开关开始。要改变它的状态，请用“切换”工具。</translation>
    </message>
    <message>
        <source>PgDn and PgUp step, Down and Up turn the chapters, and Space plays. F11 presents, and Esc ends.</source>
        <translation>PgDn 和 PgUp 单步，上下键切换章节，空格键播放。F11 放映，Esc 结束。</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>第几步</translation>
    </message>
    <message>
        <source>At least {pages}</source>
        <translation>至少 {pages}</translation>
    </message>
    <message>
        <source>Five levers, six doors</source>
        <translation>五根拉杆，六扇门</translation>
    </message>
    <message>
        <source>A honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>A graph</source>
        <translation>一张图</translation>
    </message>
    <message>
        <source>Swipe, tap, or use the arrow keys.</source>
        <translation>滑动、点击，或使用方向键。</translation>
    </message>
    <message>
        <source>The snake cannot go there.</source>
        <translation>蛇不能往那里走。</translation>
    </message>
    <message>
        <source>Tap or click, or use the arrow keys and Space.</source>
        <translation>点击，或使用方向键和空格。</translation>
    </message>
    <message>
        <source>That cannot be pressed.</source>
        <translation>这里不能按。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>This is a shortest solution.</source>
        <translation>这是一个最优解。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Forget My Progress</source>
        <translation>清除我的进度</translation>
    </message>
    <message>
        <source>Forget your games and personal bests on these levels?</source>
        <translation>要清除你在这些关卡上的对局和个人最佳吗？</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>最多行数</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>最多列数</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最大蛇长</translation>
    </message>
    <message>
        <source>Kind of Package</source>
        <translation>题目包类型</translation>
    </message>
    <message>
        <source>Survives</source>
        <translation>漏网</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Should get</source>
        <translation>预期结果</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>实际结果</translation>
    </message>
    <message>
        <source>Expected of {name}</source>
        <translation>{name} 的预期结果</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a right solution and some wrong ones, to see whether the tests tell them apart.</source>
        <translation>添加一个正确程序和几个错误程序，看看数据能否区分它们。</translation>
    </message>
    <message>
        <source>Expected Verdict</source>
        <translation>预期结果</translation>
    </message>
    <message>
        <source>Remove Solution</source>
        <translation>移除程序</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>评测结果</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Progress of the solutions</source>
        <translation>程序运行进度</translation>
    </message>
    <message>
        <source>Add Solutions…</source>
        <translation>添加程序…</translation>
    </message>
    <message>
        <source>Every solution gets its expected verdict.</source>
        <translation>每个程序都得到了预期结果。</translation>
    </message>
    <message>
        <source>Add Solutions</source>
        <translation>添加程序</translation>
    </message>
    <message>
        <source>This is not a sandbox: they would run with all your rights. Run only code that you trust.</source>
        <translation>这不是沙箱：它们将以你的全部权限运行。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>Run the programs that this document names?</source>
        <translation>要运行此文档指定的程序吗？</translation>
    </message>
    <message>
        <source>Statement in Markdown</source>
        <translation>Markdown 题面</translation>
    </message>
    <message>
        <source>Draw the samples</source>
        <translation>绘出样例</translation>
    </message>
    <message>
        <source>Use Gridwright&apos;s Text</source>
        <translation>使用自带题面</translation>
    </message>
    <message>
        <source>Markdown, with $math$. These follow the limits: {names}</source>
        <translation>使用 Markdown，$公式$ 写在美元符号之间。这些会随限制变化：{names}</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Filter by name, size, group, file or note</source>
        <translation>按名称、大小、分组、测试点或备注筛选</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Generate Tests…</source>
        <translation>生成数据…</translation>
    </message>
    <message>
        <source>Table of tests</source>
        <translation>测试数据表</translation>
    </message>
    <message>
        <source>Set the &amp;Group</source>
        <translation>设置分组(&amp;G)</translation>
    </message>
    <message>
        <source>Set the &amp;Note</source>
        <translation>设置备注(&amp;N)</translation>
    </message>
    <message>
        <source>Show the Slowest Board</source>
        <translation>显示最慢的棋盘</translation>
    </message>
    <message>
        <source>Right, but a judge may refuse it</source>
        <translation>答案正确，但在 OJ 上可能不通过</translation>
    </message>
    <message>
        <source>Presses so far: {n:,}</source>
        <translation>已按 {n:,} 次</translation>
    </message>
    <message>
        <source>Top row → last row</source>
        <translation>首行 → 末行</translation>
    </message>
    <message>
        <source>Two sets of presses</source>
        <translation>两组按法</translation>
    </message>
    <message>
        <source>Our chase</source>
        <translation>递推的按法</translation>
    </message>
    <message>
        <source>The table&apos;s entry</source>
        <translation>表中的一项</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>叠加之后</translation>
    </message>
    <message>
        <source>Solutions and their presses</source>
        <translation>各个解及其次数</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>共 {total} 个，显示 {shown} 个</translation>
    </message>
    <message>
        <source>Teach the chase and the table</source>
        <translation>讲解递推与查表</translation>
    </message>
    <message>
        <source>Press ({row}, {column})</source>
        <translation>按 ({row}, {column})</translation>
    </message>
    <message>
        <source>Go down row by row. Under each dark cell, press the cell below it: no other is left to light it.</source>
        <translation>逐行向下。每遇到一盏灭灯，就按它正下方的格子：只剩这一格还能把它点亮。</translation>
    </message>
    <message>
        <source>Go down row by row. Under each light, press the cell below it: no other is left to put it out.</source>
        <translation>逐行向下。每遇到一盏亮灯，就按它正下方的格子：只剩这一格还能把它熄灭。</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>逐行递推</translation>
    </message>
    <message>
        <source>The chase alone has solved this board. Pressing in the top row first might still take fewer.</source>
        <translation>只靠递推就解开了这个棋盘。不过先按首行，次数也许更少。</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>剩下什么</translation>
    </message>
    <message>
        <source>What does a top row do? Press one on a solved board and chase it down. It changes just the last row.</source>
        <translation>按首行有什么作用？在已解开的棋盘上按一种首行，再递推到底：改变的只有末行。</translation>
    </message>
    <message>
        <source>Try a top row</source>
        <translation>试一种首行</translation>
    </message>
    <message>
        <source>Do that for all {n} top rows, and note the last row that each leaves. This table serves every board of this size.</source>
        <translation>对全部 {n} 种首行都这样做，记下各自留下的末行。这张表适用于同样大小的所有棋盘。</translation>
    </message>
    <message>
        <source>The table of all top rows has {n} entries; here are {shown}. Entries add up, so {cols} chases, one for each top cell, give all the others.</source>
        <translation>全部首行的表共有 {n} 项，这里列出 {shown} 项。各项可以叠加，所以对首行每格各递推一次，共 {cols} 次，就能得出其余各项。</translation>
    </message>
    <message>
        <source>Make the table</source>
        <translation>建表</translation>
    </message>
    <message>
        <source>No entry fits</source>
        <translation>表中没有这一项</translation>
    </message>
    <message>
        <source>The {n} top rows leave only {different} different last rows, and ours is not among them. No top row can mend it, so this goal cannot be reached.</source>
        <translation>{n} 种首行只能留下 {different} 种不同的末行，其中没有我们的这一种。任何首行都无法补救，所以这个目标无法达成。</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>Find our last row in the table. The top row beside it changes exactly the cells that we left wrong, {n:,} in all. That is why it is the right one to press.</source>
        <translation>在表中找到我们的末行。它旁边的首行恰好改变我们剩下的那 {n:,} 格。这就是要按这种首行的原因。</translation>
    </message>
    <message>
        <source>Lay the two sets of presses over each other. Two presses of one cell cancel, so they make a solution of {sum} presses.</source>
        <translation>把两组按法叠在一起。同一格按两次等于没按，于是得到一个按 {sum} 次的解。</translation>
    </message>
    <message>
        <source>Lay them over each other</source>
        <translation>叠加两组按法</translation>
    </message>
    <message>
        <source>Some top rows leave no trace in the last row: quiet patterns. Laying one over a solution gives another, so there are {n} to compare.</source>
        <translation>有些首行在末行不留痕迹，称为静默图案。把它叠加到一个解上就得到另一个解，所以共有 {n} 个解可供比较。</translation>
    </message>
    <message>
        <source>The best that was found takes {n:,}. It is not proven to be the fewest.</source>
        <translation>目前找到的最好的解要按 {n:,} 次，尚未证明是最少的。</translation>
    </message>
    <message>
        <source>Only one entry fits, so this is the only way to that goal, and the fewest presses: {n:,}.</source>
        <translation>表中只有一项符合，所以这是达成该目标的唯一按法，也是最少的：{n:,} 次。</translation>
    </message>
    <message>
        <source>Press them</source>
        <translation>依次按下</translation>
    </message>
    <message>
        <source>A hole has no light. Fill it with the Hole tool first.</source>
        <translation>空洞里没有灯。请先用“空洞”工具把它填上。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Drag to cut holes. Start on a hole, or use the right button, to fill them.</source>
        <translation>拖动以挖出空洞。从空洞处开始拖动或使用右键则是填上。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Click to lock a cell: it changes, but cannot be pressed. Click it again to unlock it.</source>
        <translation>点击可锁定格子：它会随之改变，但不能按。再次点击可解锁。</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Click or drag to paint the picture to reach. It shows in the corner of each cell.</source>
        <translation>点击或拖动以绘制目标图案，它显示在每格的角上。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied {rows} × {cols} cells.</source>
        <translation>已复制 {rows} × {cols} 个格子。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Fill with a Maze</source>
        <translation>填充迷宫</translation>
    </message>
    <message>
        <source>Fill with Rooms</source>
        <translation>填充房间</translation>
    </message>
    <message>
        <source>Fill with a Cave</source>
        <translation>填充洞穴</translation>
    </message>
    <message>
        <source>Fill Solid</source>
        <translation>填满</translation>
    </message>
    <message>
        <source>Make the Board Symmetric</source>
        <translation>使棋盘对称</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Crop to the Selection</source>
        <translation>裁剪到选区</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有任何变化。</translation>
    </message>
    <message>
        <source>Enter uses the tool, Shift with an arrow drags it, and Delete erases. Digits choose the tool.</source>
        <translation>按 Enter 使用工具，Shift 加方向键拖动，Delete 擦除。数字键选择工具。</translation>
    </message>
    <message>
        <source>Only selected cells can be drawn on. Esc deselects them.</source>
        <translation>只能在选中的格子上绘制。按 Esc 取消选择。</translation>
    </message>
    <message>
        <source>Move it with the mouse or the arrows. Enter drops it, and Esc puts it back.</source>
        <translation>用鼠标或方向键移动。按 Enter 放下，按 Esc 放回原处。</translation>
    </message>
    <message>
        <source>Click or press Space to stamp it, as often as you like. Enter drops it, and Esc puts it away.</source>
        <translation>点击或按空格键盖章，可以反复盖。按 Enter 放下，按 Esc 收起。</translation>
    </message>
    <message>
        <source>A click here does not change the answer.</source>
        <translation>点击这里不会改变答案。</translation>
    </message>
    <message>
        <source>A click here: {now} → {then}</source>
        <translation>点击这里：{now} → {then}</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>更多规则</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>在上方插入行</translation>
    </message>
    <message>
        <source>Insert Row Below</source>
        <translation>在下方插入行</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Insert Column to the Left</source>
        <translation>在左侧插入列</translation>
    </message>
    <message>
        <source>Insert Column to the Right</source>
        <translation>在右侧插入列</translation>
    </message>
    <message>
        <source>Delete Columns</source>
        <translation>删除列</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>插入列</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>插入行</translation>
    </message>
    <message>
        <source>Show What Each Cell Changes</source>
        <translation>显示每个格子的影响</translation>
    </message>
    <message>
        <source>Zoom in to see it.</source>
        <translation>放大后才能看到。</translation>
    </message>
    <message>
        <source>Show what each cell changes</source>
        <translation>显示每个格子的影响</translation>
    </message>
    <message>
        <source>Leaves no solution</source>
        <translation>变为无解</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds, and Ctrl subtracts. Drag the selection to move it.</source>
        <translation>拖动以选择。按住 Shift 添加，按住 Ctrl 减去。拖动选区可以移动它。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>对称(&amp;Y)</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Hollow Rectangle</source>
        <translation>空心矩形</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>不对称</translation>
    </message>
    <message>
        <source>Left and Right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Top and Bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Both Ways</source>
        <translation>上下左右都对称</translation>
    </message>
    <message>
        <source>Half Turn</source>
        <translation>中心对称</translation>
    </message>
    <message>
        <source>Quarter Turns, on a Square</source>
        <translation>四重旋转对称（限正方形）</translation>
    </message>
    <message>
        <source>&amp;Undo {step}</source>
        <translation>撤销(&amp;U) {step}</translation>
    </message>
    <message>
        <source>&amp;Redo {step}</source>
        <translation>重做(&amp;R) {step}</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环播放</translation>
    </message>
    <message>
        <source>Follow the Moves</source>
        <translation>跟随当前步</translation>
    </message>
    <message>
        <source>Teach the &amp;Method</source>
        <translation>讲解方法(&amp;M)</translation>
    </message>
    <message>
        <source>Copy the Solution</source>
        <translation>复制解</translation>
    </message>
    <message>
        <source>Paste My Solution</source>
        <translation>粘贴我的解</translation>
    </message>
    <message>
        <source>New Puzzle from This Step</source>
        <translation>以这一步新建谜题</translation>
    </message>
    <message>
        <source>Play from This Step</source>
        <translation>从这一步开始试玩</translation>
    </message>
    <message>
        <source>Copied {count}.</source>
        <translation>已复制解（{count}）。</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>正在检查各步…</translation>
    </message>
    <message>
        <source>{name}, step {n:,}</source>
        <translation>{name}，第 {n:,} 步</translation>
    </message>
    <message>
        <source>Map of the board</source>
        <translation>棋盘缩略图</translation>
    </message>
    <message>
        <source>Not allowed: {cell}</source>
        <translation>不允许：{cell}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Your steps</source>
        <translation>你的步骤</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>As drawn so far</source>
        <translation>就目前所画而言</translation>
    </message>
    <message>
        <source>It lasts {seconds:,.0f} s.</source>
        <translation>时长 {seconds:,.0f} 秒。</translation>
    </message>
    <message>
        <source>To keep the speed, it shows one step in {n:,}.</source>
        <translation>为保持速度，每 {n:,} 步显示一帧。</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>For paper</source>
        <translation>适合打印</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示解</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>{width:,} × {height:,} pixels.</source>
        <translation>{width:,} × {height:,} 像素。</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>{title}: answers</source>
        <translation>{title}：答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Add an answer key</source>
        <translation>附上答案</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>每页谜题数</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>{n:,} page</source>
        <translation>{n:,} 页</translation>
    </message>
    <message>
        <source>{n:,} pages</source>
        <translation>{n:,} 页</translation>
    </message>
    <message>
        <source>A worksheet holds {most} puzzles at most. Select fewer.</source>
        <translation>一份练习卷最多容纳 {most} 个谜题，请少选一些。</translation>
    </message>
    <message>
        <source>Carry the snake, or subtract</source>
        <translation>整条移动蛇，或减去选区</translation>
    </message>
    <message>
        <source>The right button erases, or else opens a menu. The wheel zooms, and dragging beside the board or with the middle button pans. Drag any side of the board to resize it. The rulers select and insert rows and columns.</source>
        <translation>右键擦除；没有可擦除的内容时打开菜单。滚轮缩放，在棋盘旁拖动或用中键拖动可平移。拖动棋盘的任意一边可调整大小。标尺可用来选择和插入行列。</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>示例(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Check My Program…</source>
        <translation>检查我的程序(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>评测(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Rules and Shortcuts</source>
        <translation>规则与快捷键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Show the &amp;Solution While Editing</source>
        <translation>编辑时显示解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Dele&amp;te</source>
        <translation>删除(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>Turning cubes</source>
        <translation>旋转方块</translation>
    </message>
    <message>
        <source>A ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Make It &amp;Harder…</source>
        <translation>加大难度(&amp;H)…</translation>
    </message>
    <message>
        <source>Previous Puzzle</source>
        <translation>上一个谜题</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一个谜题</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Case {number}</source>
        <translation>第 {number} 组</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>An unexpected error ended this work.</source>
        <translation>意外错误中止了这项工作。</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Previous optimal solution</source>
        <translation>上一个最优解</translation>
    </message>
    <message>
        <source>Next optimal solution</source>
        <translation>下一个最优解</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最优解</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Search for {seconds:,.0f} s</source>
        <translation>再搜索 {seconds:,.0f} 秒</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>暂无答案</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>No solution found yet</source>
        <translation>尚找不到解</translation>
    </message>
    <message>
        <source>Best so far, not proven</source>
        <translation>目前最好，尚未证明</translation>
    </message>
    <message>
        <source>Any solution needs at least {count}.</source>
        <translation>答案的下界：{count}。</translation>
    </message>
    <message>
        <source>outside {judge}</source>
        <translation>不符合 {judge}</translation>
    </message>
    <message>
        <source>fits {judge}</source>
        <translation>符合 {judge}</translation>
    </message>
    <message>
        <source>Judge limits</source>
        <translation>数据范围</translation>
    </message>
    <message>
        <source>The solver is being compiled for this computer. That happens only once.</source>
        <translation>正在为这台计算机编译求解器，只需这一次。</translation>
    </message>
    <message>
        <source>Best so far: {count}.</source>
        <translation>目前最好：{count}。</translation>
    </message>
    <message>
        <source>The search used all its memory. Settings can give it more.</source>
        <translation>搜索用完了内存。可以在设置中调高。</translation>
    </message>
    <message>
        <source>You stopped the search.</source>
        <translation>你停止了搜索。</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>搜索超时。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Progress of the check</source>
        <translation>检查进度</translation>
    </message>
    <message>
        <source>Keep as Puzzle</source>
        <translation>存为谜题</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Close the check</source>
        <translation>关闭检查</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Or run the program somewhere else, and paste its output here.</source>
        <translation>也可以在别处运行程序，再把输出粘贴到这里。</translation>
    </message>
    <message>
        <source>Compare Pasted Output…</source>
        <translation>比对粘贴的输出…</translation>
    </message>
    <message>
        <source>Fails {program}</source>
        <translation>{program} 的反例</translation>
    </message>
    <message>
        <source>This board is solved as it stands.</source>
        <translation>这个棋盘本来就已解开。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>此谜题无解。</translation>
    </message>
    <message>
        <source>Lost from here. Undo or restart.</source>
        <translation>走到这里已经无解，请撤销或重来。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>No hint was found in time.</source>
        <translation>未能在限定时间内找到提示。</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Position in the solution</source>
        <translation>演示进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>新建谜题</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>正确输出</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Show Case {number} on the Board</source>
        <translation>在棋盘上显示第 {number} 组</translation>
    </message>
    <message>
        <source>There are no moves to play. Click the board to edit.</source>
        <translation>没有可演示的步骤。点击棋盘即可编辑。</translation>
    </message>
    <message>
        <source>Blank cells were read as dark, which gives a board of {rows} × {cols}.</source>
        <translation>已把空白格当作灭灯，得到一个 {rows} × {cols} 的棋盘。</translation>
    </message>
    <message>
        <source>Blank cells were read as dark, which gives {n:,} boards, the first of {rows} × {cols}.</source>
        <translation>已把空白格当作灭灯，得到 {n:,} 个棋盘，第一个为 {rows} × {cols}。</translation>
    </message>
    <message>
        <source>A click makes it longer</source>
        <translation>点击后答案变长</translation>
    </message>
    <message>
        <source>Makes it shorter</source>
        <translation>答案变短</translation>
    </message>
    <message>
        <source>Makes it solvable</source>
        <translation>变为有解</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Use as Stones</source>
        <translation>当作石头</translation>
    </message>
    <message>
        <source>{symbol} is a stone.</source>
        <translation>{symbol} 表示石头。</translation>
    </message>
    <message>
        <source>Changes nothing</source>
        <translation>不影响答案</translation>
    </message>
    <message>
        <source>New &amp;Snake Puzzle</source>
        <translation>新建蛇谜题(&amp;S)</translation>
    </message>
    <message>
        <source>Bring the head to the exit in the fewest moves. The head steps to a neighbouring cell and the body follows. It may not enter a stone or its own body. A solid tail blocks too; a tail that moves first does not.</source>
        <translation>用最少的步数让蛇头到达出口。蛇头每次移到相邻的一格，蛇身随之跟上。蛇头不能进入石头或自己的身体。蛇尾设为“挡路”时也不能进入，设为“先走”时则可以。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, or click a cell next to the head. H gives a hint.</source>
        <translation>用方向键控制，或点击蛇头旁边的格子。按 H 获得提示。</translation>
    </message>
    <message>
        <source>Proven shortest</source>
        <translation>已证明最短</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>蛇尾</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>挡路</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>先走</translation>
    </message>
    <message>
        <source>Reverse Snake</source>
        <translation>头尾对调</translation>
    </message>
    <message>
        <source>{n:,} move</source>
        <translation>{n:,} 步</translation>
    </message>
    <message>
        <source>{n:,} moves</source>
        <translation>{n:,} 步</translation>
    </message>
    <message>
        <source>Snake length</source>
        <translation>蛇长</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>A* always tries the most promising state: the least sum of moves made and steps from head to exit. A body can only add steps, so the first route found is still shortest.</source>
        <translation>A* 总是先扩展最有希望的状态：已走步数与蛇头到出口的距离之和最小。蛇身只会让路更长，所以最先找到的路线仍是最短的。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Drag to lay stones. Start on a stone, or use the right button, to erase.</source>
        <translation>拖动以放置石头。从石头处开始拖动或使用右键则是擦除。</translation>
    </message>
    <message>
        <source>A stone cannot lie under the snake.</source>
        <translation>石头不能放在蛇身下。</translation>
    </message>
    <message>
        <source>A stone cannot cover the exit.</source>
        <translation>石头不能盖住出口。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Click or drag to move the exit.</source>
        <translation>点击或拖动以移动出口。</translation>
    </message>
    <message>
        <source>The exit cannot be under a stone.</source>
        <translation>出口不能在石头下面。</translation>
    </message>
    <message>
        <source>Drag to erase stones, or to cut the snake short.</source>
        <translation>拖动以擦除石头，或把蛇截短。</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>添加谜题</translation>
    </message>
    <message>
        <source>A cell&apos;s state must be a whole number from 0 to 9.</source>
        <translation>格子的状态必须是 0 到 9 的整数。</translation>
    </message>
    <message>
        <source>A board of only 0 and + needs a line of rules above it, or + could mean lit.</source>
        <translation>只含 0 和 + 的棋盘上方需要一行规则，否则 + 也可能表示亮灯。</translation>
    </message>
    <message>
        <source>Expected a row and a column, &quot;=&quot;, and more such pairs or &quot;none&quot;, but found {found}.</source>
        <translation>此处应为行号和列号、“=”，以及若干对行列号或“none”，实际却是 {found}。</translation>
    </message>
    <message>
        <source>There is a line for {cell} already.</source>
        <translation>{cell} 已经有一行设置了。</translation>
    </message>
    <message>
        <source>A puzzle has a goal or a target, not both.</source>
        <translation>谜题只能有目标或目标图案中的一种。</translation>
    </message>
    <message>
        <source>Expected a target of {rows} × {cols}, with &quot;/&quot; between its rows, but found {found}.</source>
        <translation>此处应为 {rows} × {cols} 的目标图案，各行以“/”分隔，实际却是 {found}。</translation>
    </message>
    <message>
        <source>The target and the board differ in a hole or button at {cell}.</source>
        <translation>目标图案与棋盘在 {cell} 处的空洞或按钮不一致。</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或</translation>
    </message>
    <message>
        <source>The format cannot hold {rules}.</source>
        <translation>此格式无法表示{rules}。</translation>
    </message>
    <message>
        <source>The board is solved already, and the judge has no such case.</source>
        <translation>棋盘已经解开，此题没有这样的数据。</translation>
    </message>
    <message>
        <source>{cell} is locked.</source>
        <translation>{cell} 已锁定。</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked cells. The count of those that are lit is {now} now and {wanted} at the goal, modulo {states}, so it can never get there.</source>
        <translation>每按一次都会翻转偶数个标出的格子。其中亮灯的个数模 {states} 现在是 {now}，达到目标时是 {wanted}，所以永远无法达到。</translation>
    </message>
    <message>
        <source>Multiply each marked cell&apos;s state by its weight, and add up. No press changes that sum modulo {states}, yet it is {now} now and {wanted} at the goal.</source>
        <translation>把每个标出的格子的状态乘以它的权重再求和。无论怎么按，这个和模 {states} 的值都不变，而它现在是 {now}，达到目标时却是 {wanted}。</translation>
    </message>
    <message>
        <source>A sum that no press can change</source>
        <translation>怎么按都不变的和</translation>
    </message>
    <message>
        <source>another number of states</source>
        <translation>其他状态数</translation>
    </message>
    <message>
        <source>another shape of flip</source>
        <translation>其他翻转形状</translation>
    </message>
    <message>
        <source>buttons with no light</source>
        <translation>没有灯的按钮</translation>
    </message>
    <message>
        <source>a target picture</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>A light has 2 to {most} states.</source>
        <translation>一盏灯有 2 至 {most} 种状态。</translation>
    </message>
    <message>
        <source>With these rules a board has {most:,} cells at most, not {n:,}.</source>
        <translation>在这些规则下，棋盘最多 {most:,} 格，而不是 {n:,} 格。</translation>
    </message>
    <message>
        <source>A flip is one of {names}, or a pattern such as 110/111/011.</source>
        <translation>翻转形状应为 {names} 之一，或形如 110/111/011 的图案。</translation>
    </message>
    <message>
        <source>A pattern is a rectangle with odd sides of {most} cells at most.</source>
        <translation>图案必须是边长为奇数、且不超过 {most} 格的矩形。</translation>
    </message>
    <message>
        <source>The target and the buttons must be on a board of the lights&apos; size.</source>
        <translation>目标图案和按钮所在的棋盘必须与灯的棋盘一样大。</translation>
    </message>
    <message>
        <source>The state at {cell} is too high: there are {states}, counted from 0.</source>
        <translation>{cell} 的状态过大：共有 {states} 种状态，从 0 起算。</translation>
    </message>
    <message>
        <source>The button at {cell} cannot be lit or a hole.</source>
        <translation>{cell} 的按钮不能是亮灯或空洞。</translation>
    </message>
    <message>
        <source>it cannot be locked</source>
        <translation>无法锁定</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>State {n}</source>
        <translation>状态 {n}</translation>
    </message>
    <message>
        <source>As in the puzzle shown</source>
        <translation>与当前谜题相同</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Switch to {format}</source>
        <translation>改用 {format}</translation>
    </message>
    <message>
        <source>Our last row</source>
        <translation>当前的末行</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>三种状态</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Reach the goal, usually all lights off, in the fewest presses. In the classic game a press flips a light and its four neighbours. A hole is never pressed or flipped. With wrapped edges, opposite sides are neighbours.</source>
        <translation>用最少的次数达成目标，通常是把灯全部关掉。经典玩法中，每按一次，这盏灯和上下左右四盏灯都会翻转。空洞不能按，也不会翻转。边缘相连时，相对的两边互为邻居。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转形状</translation>
    </message>
    <message>
        <source>Flip {down} down, {across} across</source>
        <translation>翻转向下 {down}、向右 {across} 的格子</translation>
    </message>
    <message>
        <source>A wider flip</source>
        <translation>更大的翻转范围</translation>
    </message>
    <message>
        <source>A button has no light.</source>
        <translation>按钮没有灯。</translation>
    </message>
    <message>
        <source>Click or drag to switch lights to their next state. The right button switches them off.</source>
        <translation>点击或拖动可把灯切换到下一种状态，右键可关灯。</translation>
    </message>
    <message>
        <source>Click to press a cell, as in play.</source>
        <translation>点击可按下格子，与试玩时相同。</translation>
    </message>
    <message>
        <source>The next move is at {cell}.</source>
        <translation>下一步在 {cell}。</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>outside your problem</source>
        <translation>不符合你的题目</translation>
    </message>
    <message>
        <source>fits your problem</source>
        <translation>符合你的题目</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Print the puzzles&apos; names</source>
        <translation>打印谜题名称</translation>
    </message>
    <message>
        <source>Move Gridwright to a folder with no % in its path, and try again.</source>
        <translation>请把 Gridwright 移到路径中不含 % 的文件夹，然后重试。</translation>
    </message>
    <message>
        <source>Draw, solve, watch and export snake and lights puzzles</source>
        <translation>绘制、求解、演示和导出蛇与关灯谜题</translation>
    </message>
    <message>
        <source>Gridwright document</source>
        <translation>Gridwright 文档</translation>
    </message>
    <message>
        <source>Add Fi&amp;les…</source>
        <translation>添加文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Add a Fol&amp;der…</source>
        <translation>添加文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Run It on This Board</source>
        <translation>在此棋盘上运行(&amp;R)</translation>
    </message>
    <message>
        <source>Set a &amp;Problem</source>
        <translation>出题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Selection</source>
        <translation>选区(&amp;S)</translation>
    </message>
    <message>
        <source>Rotate and &amp;Mirror</source>
        <translation>旋转与镜像(&amp;M)</translation>
    </message>
    <message>
        <source>R&amp;ows and Columns</source>
        <translation>行与列(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Too&amp;l</source>
        <translation>工具(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>全屏放映(&amp;P)</translation>
    </message>
    <message>
        <source>Space plays, PgDn and PgUp turn the page, and Esc leaves.</source>
        <translation>空格键播放，PgDn 和 PgUp 翻页，Esc 退出。</translation>
    </message>
    <message>
        <source>Show in the system&apos;s menu, and open .gridwright files</source>
        <translation>显示在系统菜单中，并用它打开 .gridwright 文件</translation>
    </message>
    <message>
        <source>The system&apos;s menu could not be changed.</source>
        <translation>无法更改系统菜单。</translation>
    </message>
    <message>
        <source>{new:,} new, {n:,} in all</source>
        <translation>新增 {new:,} 个，累计 {n:,} 个</translation>
    </message>
    <message>
        <source>States in layer {layer:,}</source>
        <translation>第 {layer:,} 层的状态</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Bodies with the head at ({row}, {column})</source>
        <translation>蛇头在 ({row}, {column}) 的蛇身</translation>
    </message>
    <message>
        <source>layer {layer:,}</source>
        <translation>第 {layer:,} 层</translation>
    </message>
    <message>
        <source>The state as a number</source>
        <translation>用一个整数表示状态</translation>
    </message>
    <message>
        <source>Head, counted from 0: {row} × {cols} + {column} = {n}</source>
        <translation>蛇头（从 0 起算）：{row} × {cols} + {column} = {n}</translation>
    </message>
    <message>
        <source>States whose moves were tried</source>
        <translation>扩展过的状态</translation>
    </message>
    <message>
        <source>The colours show where their heads were</source>
        <translation>颜色表示它们的蛇头所在</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Up to ({row}, {column})</source>
        <translation>向上到 ({row}, {column})</translation>
    </message>
    <message>
        <source>Down to ({row}, {column})</source>
        <translation>向下到 ({row}, {column})</translation>
    </message>
    <message>
        <source>Left to ({row}, {column})</source>
        <translation>向左到 ({row}, {column})</translation>
    </message>
    <message>
        <source>Right to ({row}, {column})</source>
        <translation>向右到 ({row}, {column})</translation>
    </message>
    <message>
        <source>Draw the snake, head first: drag, or click cell after cell.</source>
        <translation>从蛇头开始画蛇：拖动，或逐格点击。</translation>
    </message>
    <message>
        <source>Teach the search</source>
        <translation>讲解搜索过程</translation>
    </message>
    <message>
        <source>Remove Stones That Do Not Matter</source>
        <translation>移除无关紧要的石头</translation>
    </message>
    <message>
        <source>Layer by layer</source>
        <translation>逐层扩展</translation>
    </message>
    <message>
        <source>Layer {layer:,} is the first with a head on the exit, so no route is shorter. The search met {n:,} states on the way.</source>
        <translation>第 {layer:,} 层首次有蛇头到达出口，所以没有更短的路线。搜索途中共遇到 {n:,} 个状态。</translation>
    </message>
    <message>
        <source>No new state follows layer {layer:,}. None of the {n:,} states has its head on the exit, so there is no way out.</source>
        <translation>第 {layer:,} 层之后再没有新状态。{n:,} 个状态的蛇头都不在出口，所以无路可走。</translation>
    </message>
    <message>
        <source>The record is cut short after layer {layer:,}, with {n:,} states, since it holds {most:,} at most. The search would go on.</source>
        <translation>记录最多保存 {most:,} 个状态，因此在第 {layer:,} 层后截断，共 {n:,} 个。搜索本会继续下去。</translation>
    </message>
    <message>
        <source>The last layer</source>
        <translation>最后一层</translation>
    </message>
    <message>
        <source>One cell, many bodies</source>
        <translation>同一格，不同的蛇身</translation>
    </message>
    <message>
        <source>A state in bits</source>
        <translation>状态压缩</translation>
    </message>
    <message>
        <source>A move is a shift</source>
        <translation>走一步就是一次移位</translation>
    </message>
    <message>
        <source>A* on the same board</source>
        <translation>同一棋盘上的 A*</translation>
    </message>
    <message>
        <source>Breadth-first search tried the moves of {plain} states, and A* of {guided}.</source>
        <translation>广度优先搜索扩展了 {plain} 个状态，A* 扩展了 {guided} 个。</translation>
    </message>
    <message>
        <source>A plus marks a record that was cut short.</source>
        <translation>加号表示记录被截断。</translation>
    </message>
    <message>
        <source>A* sees at once that stones wall the exit off.</source>
        <translation>A* 一开始就看出出口被石头隔开了。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>两者对比</translation>
    </message>
    <message>
        <source>A board always has an exit. Drag it to move it.</source>
        <translation>棋盘必须有出口。拖动它可以移动。</translation>
    </message>
    <message>
        <source>Drag, or click cell after cell. Drag an end to extend or trim it, or the middle to re-route it. Shift moves it whole.</source>
        <translation>拖动或逐格点击。拖动两端可加长或缩短，拖动中段可改道。按住 Shift 整条移动。</translation>
    </message>
    <message>
        <source>Click beside an end of the snake to lengthen it, or drag to draw a new one.</source>
        <translation>点击蛇两端旁边的格子可以加长它；拖动则重画一条。</translation>
    </message>
    <message>
        <source>Move the Snake</source>
        <translation>移动蛇</translation>
    </message>
    <message>
        <source>Drag an end to slide the snake, or its middle to re-route it. Shift moves it whole.</source>
        <translation>拖动两端可让蛇滑行，拖动中段可改道。按住 Shift 整条移动。</translation>
    </message>
    <message>
        <source>The snake cannot be led through {cell}.</source>
        <translation>无法让蛇改道经过 {cell}。</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Another program has changed {name} since it was last read or written.</source>
        <translation>自上次读取或写入以来，{name} 已被其他程序修改。</translation>
    </message>
    <message>
        <source>{name} is open in Gridwright, and would be lost. Choose another name.</source>
        <translation>{name} 正在 Gridwright 中打开，覆盖会使它丢失。请另选一个名称。</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>正在准备讲解…</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>旋转方块</translation>
    </message>
    <message>
        <source>Levers and doors</source>
        <translation>拉杆与门</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>New &amp;Lights Puzzle…</source>
        <translation>新建关灯谜题(&amp;L)…</translation>
    </message>
    <message>
        <source>What a press changes</source>
        <translation>按一下的效果</translation>
    </message>
    <message>
        <source>The states, in order</source>
        <translation>各状态的顺序</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Pressed twice, so not at all</source>
        <translation>按了两次，等于没按</translation>
    </message>
    <message>
        <source>After {n:,} presses, marked with dots, only the last row is wrong, in {wrong:,} of its cells. Every press was forced, so the one choice that we have is what to press in the top row.</source>
        <translation>按了 {n:,} 次（圆点处）之后，只有末行的 {wrong:,} 格还不对。每一次都别无选择，所以我们唯一能选的，就是首行怎么按。</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>正六边形</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>灯数</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>方块数</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆数</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门数</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>画布大小</translation>
    </message>
    <message>
        <source>Click to make a button, which has no light and no wires yet. Click it again to make it a light.</source>
        <translation>点击放置按钮：它没有灯，也还没有连线。再点一次变回灯。</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Drag along a wire to raise its step to +2, +3 and so on. With the right button it goes down to −1.</source>
        <translation>沿连线拖动，步长依次变为 +2、+3……用右键拖动则降为 −1。</translation>
    </message>
    <message>
        <source>Click a light to raise the step of its wire, or right-click to lower it. Esc ends that.</source>
        <translation>点击一盏灯可增大其连线的步长，右键则减小。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Click a switch or a light, and type its name.</source>
        <translation>点击开关或灯，然后输入名称。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Click a free place to add a node, and drag a node to move it. The right button removes one.</source>
        <translation>点击空位添加节点，拖动节点可移动它。右键删除节点。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>All {total:,} levels are solved!</source>
        <translation>{total:,} 关全部通过！</translation>
    </message>
    <message>
        <source>{solved:,} of {total:,} solved</source>
        <translation>已通过 {solved:,} / {total:,} 关</translation>
    </message>
    <message>
        <source>With hints: {moves:,}</source>
        <translation>借助提示：{moves:,}</translation>
    </message>
    <message>
        <source>Your best: {moves:,}</source>
        <translation>个人最佳：{moves:,}</translation>
    </message>
    <message>
        <source>{made}, par {par:,}</source>
        <translation>{made}，最优为 {par:,}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>Solved with hints</source>
        <translation>借助提示解开</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>刷新个人最佳！</translation>
    </message>
    <message>
        <source>{made}, and it cannot be done in fewer.</source>
        <translation>{made}，不可能更少了。</translation>
    </message>
    <message>
        <source>{made}. It can be done in {par:,}.</source>
        <translation>{made}。最优为 {par:,}。</translation>
    </message>
    <message>
        <source>Your step {n:,} breaks a rule. {fault}</source>
        <translation>你的第 {n:,} 步违反了规则。{fault}</translation>
    </message>
    <message>
        <source>Your solution is legal, but after {made} the puzzle is not solved.</source>
        <translation>你的每一步都合法（{made}），但谜题仍未解开。</translation>
    </message>
    <message>
        <source>From there it takes {more}.</source>
        <translation>从那里起的最优解：{more}。</translation>
    </message>
    <message>
        <source>From there it cannot be.</source>
        <translation>从那里起已经无解。</translation>
    </message>
    <message>
        <source>Your solution works, in {made}. The optimum is not known.</source>
        <translation>你的解可行（{made}）。最优解未知。</translation>
    </message>
    <message>
        <source>Your solution works, in {made}: that is optimal.</source>
        <translation>你的解可行（{made}），正是最优解。</translation>
    </message>
    <message>
        <source>Your solution works, in {made}: {extra:,} more than the optimum.</source>
        <translation>你的解可行（{made}），比最优解多 {extra:,}。</translation>
    </message>
    <message>
        <source>It then goes on for {spare}.</source>
        <translation>之后的步骤是多余的（{spare}）。</translation>
    </message>
    <message>
        <source>Print a Handout…</source>
        <translation>打印讲义…</translation>
    </message>
    <message>
        <source>Click any cell to ask about it.</source>
        <translation>点击任一格可查看该格的情况。</translation>
    </message>
    <message>
        <source>At most {most:,} puzzles can be sorted at once.</source>
        <translation>一次最多只能排序 {most:,} 个谜题。</translation>
    </message>
    <message>
        <source>Sort by Difficulty</source>
        <translation>按难度排序</translation>
    </message>
    <message>
        <source>The pictures show this step:</source>
        <translation>图中是这一步：</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Too many moves to print.</source>
        <translation>步数太多，无法打印。</translation>
    </message>
    <message>
        <source>No press changes the marked cell, so it can never meet the goal.</source>
        <translation>怎么按都改变不了标出的格子，所以它无法达到目标。</translation>
    </message>
    <message>
        <source>Nothing is wired to it</source>
        <translation>没有线连到它</translation>
    </message>
    <message>
        <source>wires or locked cells</source>
        <translation>连线或锁定的格子</translation>
    </message>
    <message>
        <source>With wires, row and column flips, or a shape other than a grid or hexagons, a board has {most:,} cells at most, not {n:,}.</source>
        <translation>使用连线、整行整列翻转，或方格和六边形以外的形状时，棋盘最多 {most:,} 格，而不是 {n:,} 格。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; should be a list of lists: {each}.</source>
        <translation>“{key}”应为列表的列表：{each}。</translation>
    </message>
    <message>
        <source>a cell, and then the cells that it changes</source>
        <translation>先是一个格子，再是它所改变的各个格子</translation>
    </message>
    <message>
        <source>two cells and a step</source>
        <translation>两个格子和一个步长</translation>
    </message>
    <message>
        <source>a cell and its name</source>
        <translation>一个格子及其名称</translation>
    </message>
    <message>
        <source>A state fits in one number: the head&apos;s cell, and two bits for the direction of each link. Queue such numbers in place of whole bodies, and mark them as visited in a plain array if memory allows.</source>
        <translation>一个状态可以压缩成一个整数：蛇头的位置，加上每一节的方向各两位。队列里存这样的整数而不是整条蛇；内存允许时，直接用数组判重。</translation>
    </message>
    <message>
        <source>It takes different bodies for one. The key that marks a state as visited must hold the head&apos;s cell and the direction of every link, as they are after the move, with four different codes.</source>
        <translation>程序把不同的蛇身当成了同一个状态。判重用的键必须包含移动之后的蛇头位置和每一节的方向，且四个方向的编码互不相同。</translation>
    </message>
    <message>
        <source>On all {n:,} boards it is never too low, and wrong only where another body reaches a cell of the route first.</source>
        <translation>在全部 {n:,} 个棋盘上，它的答案从不偏小，且只在另一种蛇身先到达路线上某一格时出错。</translation>
    </message>
    <message>
        <source>It was right on every snake shorter than {length}.</source>
        <translation>蛇长小于 {length} 时，它全部答对。</translation>
    </message>
    <message>
        <source>Then another body reaches {cell}. If its key is the same, it is dropped as visited.</source>
        <translation>随后另一种蛇身到达 {cell}。如果它的键相同，就会被当作已访问而丢弃。</translation>
    </message>
    <message>
        <source>No judge&apos;s format holds the board that is shown. To check a program for such boards, first give them a format of their own in Judge &gt; Set a Problem.</source>
        <translation>没有哪个 OJ 的格式能表示当前棋盘。要检查针对这类棋盘的程序，请先在“评测 &gt; 出题”中使用本题专用格式。</translation>
    </message>
    <message>
        <source>Used with permission</source>
        <translation>经授权使用</translation>
    </message>
    <message>
        <source>Free for education</source>
        <translation>教育用途免费</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>公有领域</translation>
    </message>
    <message>
        <source>Statement in</source>
        <translation>题面语言</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可协议</translation>
    </message>
    <message>
        <source>{n} point</source>
        <translation>{n} 分</translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation>{n} 分</translation>
    </message>
    <message>
        <source>{name} (Gridwright&apos;s)</source>
        <translation>{name}（Gridwright 自带）</translation>
    </message>
    <message>
        <source>Use {limit} s</source>
        <translation>改为 {limit} 秒</translation>
    </message>
    <message>
        <source>{name} is not a picture that Gridwright can read.</source>
        <translation>{name} 不是 Gridwright 能读取的图片。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Add a Picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Insert {name}</source>
        <translation>插入 {name}</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>{field} of subtask {number}</source>
        <translation>子任务 {number} 的{field}</translation>
    </message>
    <message>
        <source>Remove subtask {number}</source>
        <translation>移除子任务 {number}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Add a Subtask</source>
        <translation>添加子任务</translation>
    </message>
    <message>
        <source>Subtasks</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>A subtask is a group of tests with a score, and with tighter limits if you like. Generate Tests fills each one, and the statement lists them.</source>
        <translation>子任务是带分值的一批数据，可以有更小的数据范围。“生成数据”会为每个子任务生成数据，题面会列出它们。</translation>
    </message>
    <message>
        <source>Remove Subtask</source>
        <translation>移除子任务</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>极限数据</translation>
    </message>
    <message>
        <source>Copy Output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>Among other puzzles, a full-size test is one board. Export it alone, or in a package, for its file.</source>
        <translation>与其他谜题一起导出时，极限数据只算一个棋盘。要得到整个测试点，请单独导出它，或导出题目包。</translation>
    </message>
    <message>
        <source>{n:,} puzzle</source>
        <translation>{n:,} 个谜题</translation>
    </message>
    <message>
        <source>{n:,} puzzles</source>
        <translation>{n:,} 个谜题</translation>
    </message>
    <message>
        <source>Copied the input of {count}.</source>
        <translation>已复制 {count}的输入。</translation>
    </message>
    <message>
        <source>Copied the output of {count}.</source>
        <translation>已复制 {count}的输出。</translation>
    </message>
    <message>
        <source>Move the Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Enter confirms, and Esc cancels.</source>
        <translation>按 Enter 确定，按 Esc 取消。</translation>
    </message>
    <message>
        <source>The rotated selection would not fit on the board.</source>
        <translation>旋转后的选区会超出棋盘。</translation>
    </message>
    <message>
        <source>Shift with the arrows selects, and with Alt too it subtracts. M moves the selection.</source>
        <translation>按住 Shift 用方向键选择，再按住 Alt 则减去。按 M 移动选区。</translation>
    </message>
    <message>
        <source>{move}. Hint again does it.</source>
        <translation>{move}。再按提示就走这一步。</translation>
    </message>
    <message>
        <source>Include the solutions</source>
        <translation>附上解</translation>
    </message>
    <message>
        <source>One file that plays the puzzles as levels in any browser, with no network.</source>
        <translation>单个文件，无需联网，在任何浏览器中都能把这些谜题当作关卡来玩。</translation>
    </message>
    <message>
        <source>{n:,} level</source>
        <translation>{n:,} 关</translation>
    </message>
    <message>
        <source>{n:,} levels</source>
        <translation>{n:,} 关</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>The moves are on page {page}.</source>
        <translation>走法见第 {page} 页。</translation>
    </message>
    <message>
        <source>Use as few moves as you can. A puzzle may have no solution.</source>
        <translation>步数越少越好。谜题可能无解。</translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation>OJ 文本</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>题目包</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Saved {contents} as {names}.</source>
        <translation>已将 {contents}保存为 {names}。</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再次导出</translation>
    </message>
    <message>
        <source>{command} Again</source>
        <translation>再次{command}</translation>
    </message>
    <message>
        <source>Sort &amp;by Difficulty</source>
        <translation>按难度排序(&amp;B)</translation>
    </message>
    <message>
        <source>A shortcut that fails</source>
        <translation>行不通的捷径</translation>
    </message>
    <message>
        <source>Seen now holds cells in place of snakes</source>
        <translation>seen 里现在存的是格子，而不是整条蛇</translation>
    </message>
    <message>
        <source>if the new head&apos;s cell is in seen: skip it</source>
        <translation>若新蛇头所在的格已在 seen 中：跳过</translation>
    </message>
    <message>
        <source>Remembering the head</source>
        <translation>只记蛇头</translation>
    </message>
    <message>
        <source>Remembering the whole snake</source>
        <translation>记住整条蛇</translation>
    </message>
    <message>
        <source>Two snakes with the head at {cell}</source>
        <translation>蛇头都在 {cell} 的两条蛇</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>留下的</translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>丢掉的</translation>
    </message>
    <message>
        <source>2 states for the others</source>
        <translation>其余棋盘为两种状态</translation>
    </message>
    <message>
        <source>This package does not score the subtasks. Those for Hydro and Luogu do.</source>
        <translation>此题目包不按子任务计分。Hydro 和洛谷的题目包会计分。</translation>
    </message>
    <message>
        <source>Each file has a share of its subtask&apos;s score. Check on Luogu that they are added up.</source>
        <translation>子任务的分值已分摊到各测试点。请在洛谷上确认计分方式为加和。</translation>
    </message>
    <message>
        <source>There seem to be more than two colours; the brighter cells were taken as lit.</source>
        <translation>颜色似乎不止两种；已把较亮的格子当作亮灯。</translation>
    </message>
    <message>
        <source>There seem to be more than two colours; the more colourful cells were taken as lit.</source>
        <translation>颜色似乎不止两种；已把色彩较鲜艳的格子当作亮灯。</translation>
    </message>
    <message>
        <source>The number of states is a guess. Check what each symbol means.</source>
        <translation>状态数是推测的。请核对每个符号的含义。</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>正式数据</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>&amp;Use As</source>
        <translation>用作(&amp;U)</translation>
    </message>
    <message>
        <source>This board and its variants fill {name}, with {n:,} cases.</source>
        <translation>此棋盘及其变体填满测试点 {name}，共 {n:,} 组数据。</translation>
    </message>
    <message>
        <source>This test is in the file {name}.</source>
        <translation>这组数据在测试点 {name} 中。</translation>
    </message>
    <message>
        <source>Tests of one group share a file. A change applies to all selected rows.</source>
        <translation>同一分组的数据共用测试点。修改对所有选中的行生效。</translation>
    </message>
    <message>
        <source>The file is shown once all its puzzles fit.</source>
        <translation>所有谜题都符合格式后，这里会显示文件。</translation>
    </message>
    <message>
        <source>{n:,} puzzle of the other kind is left out.</source>
        <translation>已略过 {n:,} 个另一类的谜题。</translation>
    </message>
    <message>
        <source>{n:,} puzzles of the other kind are left out.</source>
        <translation>已略过 {n:,} 个另一类的谜题。</translation>
    </message>
    <message>
        <source>Space plays or pauses. Right, or a click on the next move, steps. Esc, or a click elsewhere, edits.</source>
        <translation>空格键播放或暂停。按右方向键或点击下一步的格子可前进一步。按 Esc 或点击别处进入编辑。</translation>
    </message>
    <message>
        <source>Sorted from the easiest to the hardest.</source>
        <translation>已从易到难排序。</translation>
    </message>
    <message>
        <source>Move it by ten</source>
        <translation>移动十格</translation>
    </message>
    <message>
        <source>Cancel, or deselect</source>
        <translation>取消，或取消选择</translation>
    </message>
    <message>
        <source>Back to Edit</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Move along a row of buttons</source>
        <translation>在一排按钮间移动</translation>
    </message>
    <message>
        <source>The menus show the other keys.</source>
        <translation>其余快捷键见菜单。</translation>
    </message>
    <message>
        <source>From here to the exit</source>
        <translation>从这里到出口</translation>
    </message>
    <message>
        <source>From neck to tail: the way to each segment from the one before</source>
        <translation>从蛇颈到蛇尾：每一节在前一节的哪一侧</translation>
    </message>
    <message>
        <source>A textbook search packs a snake into one number, which here holds {longest} cells at most. The colours show where the solver had the head in its first {n:,} states.</source>
        <translation>教科书式的搜索把整条蛇压缩成一个整数，在此棋盘上最多容纳 {longest} 格。颜色表示求解器前 {n:,} 个状态中蛇头的位置。</translation>
    </message>
    <message>
        <source>Where the solver searched</source>
        <translation>求解器搜过的地方</translation>
    </message>
    <message>
        <source>Breadth-first search keeps a queue of snakes, or states. It takes the first, tries its four moves, and puts each new snake at the end. So it meets all snakes after one move, then all after two: layer by layer.</source>
        <translation>广度优先搜索用一个队列保存蛇（即状态）。它取出队首的蛇，尝试四种走法，把每条新蛇放到队尾。于是先遇到走一步的所有蛇，再遇到走两步的，一层接一层。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>一步一步来</translation>
    </message>
    <message>
        <source>Two routes can lead to the very same snake. The search remembers what it has seen, and so does no work twice. On this small board that happens soon.</source>
        <translation>两条路线可能得到完全相同的蛇。搜索会记住见过的蛇，因此不做重复的工作。在这个小棋盘上，这很快就会发生。</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>已经见过</translation>
    </message>
    <message>
        <source>Why remember whole snakes? Try remembering only the cells where a head has been.</source>
        <translation>为什么要记住整条蛇？试试只记蛇头到过的格子。</translation>
    </message>
    <message>
        <source>On this board that gives a wrong answer.</source>
        <translation>在这个棋盘上，这样会得到错误的答案。</translation>
    </message>
    <message>
        <source>Here is a small board on which that goes wrong.</source>
        <translation>在这个小棋盘上，这样做就会出错。</translation>
    </message>
    <message>
        <source>Only the head?</source>
        <translation>只记蛇头？</translation>
    </message>
    <message>
        <source>Two snakes have their head at {cell}. The shortcut keeps the one that came first and throws the other away. But their bodies block different moves, and the other has the shorter way to go.</source>
        <translation>两条蛇的蛇头都在 {cell}。捷径留下先到的一条，丢掉另一条。但它们的蛇身挡住的走法不同，被丢掉的那条离出口更近。</translation>
    </message>
    <message>
        <source>This one was thrown away, and a shortest route with it. So a state must be the whole snake.</source>
        <translation>这条蛇被丢掉了，最短路线也随之丢失。所以状态必须是整条蛇。</translation>
    </message>
    <message>
        <source>What it throws away</source>
        <translation>它丢掉了什么</translation>
    </message>
    <message>
        <source>Now faster: a whole layer at each step, with one of its snakes drawn. ×3 says that three of its snakes have their head on that cell. Tinted cells were reached by earlier layers.</source>
        <translation>现在加快速度：每步展示一整层，并画出其中一条蛇。×3 表示这一层有三条蛇的蛇头在该格。带底色的格子是前面各层到过的。</translation>
    </message>
    <message>
        <source>{n:,} different bodies had their head at {cell}, and each is a state of its own.</source>
        <translation>有 {n:,} 种不同的蛇身，蛇头都在 {cell}，每一种都是一个单独的状态。</translation>
    </message>
    <message>
        <source>Just one body had its head at {cell}.</source>
        <translation>只有一种蛇身的蛇头在 {cell}。</translation>
    </message>
    <message>
        <source>No head reached {cell}.</source>
        <translation>没有蛇头到过 {cell}。</translation>
    </message>
    <message>
        <source>Every state is stored and looked up. One number of {n} bits takes less memory than a list of {length} cells, and is compared at once. It holds the head&apos;s cell, then two bits for each segment.</source>
        <translation>每个状态都要保存和查找。一个 {n} 位的整数比 {length} 个格子的列表省内存，而且一次就能比较完。它先存蛇头所在的格，再为每一节存两位。</translation>
    </message>
    <message>
        <source>A move is quick too: the pairs shift one place to the right. The tail&apos;s pair drops out, and the new neck&apos;s comes in. It points back to where the head was.</source>
        <translation>走一步也很快：各对二进制位向右移一格。蛇尾的一对移出，新蛇颈的一对移入：它指向蛇头原来的位置。</translation>
    </message>
    <message>
        <source>queue = [start];  seen = {{start}}</source>
        <translation>队列 = [起点]；seen = {{起点}}</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>只要队列不空：</translation>
    </message>
    <message>
        <source>take the first snake from the queue</source>
        <translation>取出队首的蛇</translation>
    </message>
    <message>
        <source>if its head is on the exit: done</source>
        <translation>若蛇头在出口：结束</translation>
    </message>
    <message>
        <source>for each move  ↑ ← → ↓ :</source>
        <translation>对每种走法 ↑ ← → ↓：</translation>
    </message>
    <message>
        <source>if the move is illegal: skip it</source>
        <translation>若走法不合法：跳过</translation>
    </message>
    <message>
        <source>if the new snake is in seen: skip it</source>
        <translation>若新蛇已在 seen 中：跳过</translation>
    </message>
    <message>
        <source>add it to seen and to the queue</source>
        <translation>把它加入 seen 和队列</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Take {name}, the first snake in the queue, and try its moves.</source>
        <translation>取出队首的蛇 {name}，尝试它的各种走法。</translation>
    </message>
    <message>
        <source>The head of {name} is on the exit, so the search is done.</source>
        <translation>{name} 的蛇头在出口，搜索结束。</translation>
    </message>
    <message>
        <source>The queue is empty and no head has reached the exit, so there is no way out.</source>
        <translation>队列空了，却没有蛇头到过出口，所以无路可走。</translation>
    </message>
    <message>
        <source>That is illegal.</source>
        <translation>这不合法。</translation>
    </message>
    <message>
        <source>That makes {name} again, from head to tail. It was seen before, so it is skipped.</source>
        <translation>又得到了 {name}，从头到尾完全一样。它已经见过，所以跳过。</translation>
    </message>
    <message>
        <source>That makes a new snake, {name}. It joins the end of the queue.</source>
        <translation>得到一条新蛇 {name}，把它放到队尾。</translation>
    </message>
    <message>
        <source>{move} from {name}.</source>
        <translation>{name} {move}走。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>The POJ 1324 sample</source>
        <translation>POJ 1324 样例</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Walled off</source>
        <translation>与出口隔绝</translation>
    </message>
    <message>
        <source>Follow the tail</source>
        <translation>追着尾巴走</translation>
    </message>
    <message>
        <source>Lying on the exit</source>
        <translation>压在出口上</translation>
    </message>
    <message>
        <source>A long snake must turn round</source>
        <translation>长蛇掉头</translation>
    </message>
    <message>
        <source>Into its own coil</source>
        <translation>钻进自己盘成的圈</translation>
    </message>
    <message>
        <source>Across the scree</source>
        <translation>穿过碎石滩</translation>
    </message>
    <message>
        <source>Hard for the judge&apos;s size</source>
        <translation>数据范围内的难题</translation>
    </message>
    <message>
        <source>One press</source>
        <translation>按一下就好</translation>
    </message>
    <message>
        <source>The HDU 4592 sample</source>
        <translation>HDU 4592 样例</translation>
    </message>
    <message>
        <source>All lit, 5 × 5</source>
        <translation>5 × 5 全亮</translation>
    </message>
    <message>
        <source>One light, no solution</source>
        <translation>一盏灯，却无解</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>两种颜色皆可</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Round the edges</source>
        <translation>边缘相连</translation>
    </message>
    <message>
        <source>Four billion solutions, 39 × 39</source>
        <translation>四十亿个解，39 × 39</translation>
    </message>
    <message>
        <source>A trillion solutions, 61 × 61</source>
        <translation>一万亿个解，61 × 61</translation>
    </message>
</context>
</TS>
