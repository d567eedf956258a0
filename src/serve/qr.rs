//! A link as it is shown to phones: with what it is for, and its QR code.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

#[derive(Debug, Clone)]
pub struct PhoneLink {
    pub caption: &'static str,
    pub link: String,
}

impl PhoneLink {
    /// Lines of equal width, margin included. The ink is the code's dark part, so draw them black
    /// on white. It is empty for text too long for any code, which no link is.
    pub fn qr_code(&self) -> Vec<String> {
        // A screen is never smudged, and the least correction gives the smallest code.
        let Ok(code) = QrCode::with_error_correction_level(&self.link, EcLevel::L) else {
            return Vec::new();
        };
        let text = code.render::<Dense1x2>().build();
        text.lines().map(str::to_owned).collect()
    }
}
