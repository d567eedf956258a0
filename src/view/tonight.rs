//! One evening, in short plain lines.
