"""What the page and programs can ask for. The server and the static site both answer with it."""
