#!/usr/bin/env python
from swing.command import main

if __name__ == "__main__":
    main()
