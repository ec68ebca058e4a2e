"""Starts the `padconform` command. It imports little, so that an early Ctrl-C is caught too."""

import sys


def main() -> None:
    try:
        from padconform import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
