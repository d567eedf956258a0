//! Blocks as plain lines for a chat.
