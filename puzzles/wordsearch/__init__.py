"""Word Search: daily, themed and made grids. The modules here are its use cases."""
