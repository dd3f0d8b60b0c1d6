"""The static site in Chromium. Run `make site` first."""
