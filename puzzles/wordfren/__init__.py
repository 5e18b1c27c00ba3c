"""WordFren: trace words on a board of falling tiles. The modules here are its use cases."""
