"""All play all: who enters, their matches, the standings, and a page that shows them."""
