//! Games played by actions.
