"""`python -m cxkit` equals `cxkit`."""

from cxkit.cli.main import main

if __name__ == "__main__":
    main()
