from multiprocessing import freeze_support

from tabletop.cli import main

freeze_support()  # the packaged program starts its workers by running itself
raise SystemExit(main())
