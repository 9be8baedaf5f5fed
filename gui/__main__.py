import sys

from .shell.main import main

sys.exit(main())
