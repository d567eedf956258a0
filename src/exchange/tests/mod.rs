mod sheets_again;
mod two_laptops;
