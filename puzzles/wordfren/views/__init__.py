"""WordFren's pages. Each module lists its own routes, which lie under /wordfren/."""
