"""The front end for browsers and for programs over HTTP. It calls `app`, and holds no rule and no SQL."""
