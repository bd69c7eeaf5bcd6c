"""The Textual app and the command line. Nothing here is a public Python interface."""
