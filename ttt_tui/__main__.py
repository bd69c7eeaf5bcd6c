"""`python -m ttt_tui` is the same as `ttt`."""

from ttt_tui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
