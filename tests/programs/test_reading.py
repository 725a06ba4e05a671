"""Every kind of picture is drawn as its viewers draw it."""
