"""`python -m clifftop` is the `clifftop` command."""

from clifftop.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
