"""Word Search's pages. Each module lists its own routes, which lie under /wordsearch/."""
