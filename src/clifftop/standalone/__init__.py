"""The back end of the static site. It runs on Pyodide, in the browser's workers."""
