//! Blocks as Markdown.
