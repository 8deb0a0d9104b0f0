import sys

from mapdoc.cli import main

sys.exit(main())
