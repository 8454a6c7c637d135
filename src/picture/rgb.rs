//! A colour, and how it looks to readers with and without every kind of cone.

use core::fmt;

use color::{LinearSrgb, Oklab, OpaqueColor, Srgb};

/// Linear light as seen with all cones, and without the long, the medium or the short ones
/// (Machado, Oliveira and Fernandes, 2009).
#[rustfmt::skip]
const VISIONS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// The distance in Oklab from which small tiles look different at a glance.
const DISTINCT: f32 = 0.1;

/// An sRGB colour. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WALL: Self = Self::hex(0x39424e);
    pub const FLOOR: Self = Self::hex(0xeceff3);
    pub const WALKER: Self = Self::hex(0xe0662b);
    /// An exit or a goal.
    pub const TARGET: Self = Self::hex(0x35ad8f);

    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// A colour for text on this one.
    pub fn lettering(self) -> Self {
        let is_light = self.linear().relative_luminance() > 0.22;
        Self::hex(if is_light { 0x1f2328 } else { 0xffffff })
    }

    fn linear(self) -> OpaqueColor<LinearSrgb> {
        let [red, green, blue] = self.0;
        OpaqueColor::from_rgb8(red, green, blue).convert()
    }

    /// Whether some reader could take one colour for the other.
    pub fn resembles(self, other: Self) -> bool {
        let seen = |color: Self, vision: &[[f32; 3]; 3]| {
            let [red, green, blue] = color.linear().components;
            let light = vision.map(|[r, g, b]| (r * red + g * green + b * blue).clamp(0.0, 1.0));
            OpaqueColor::<LinearSrgb>::new(light).convert::<Oklab>()
        };
        VISIONS
            .iter()
            .any(|vision| seen(self, vision).difference(seen(other, vision)) < DISTINCT)
    }
}

impl From<OpaqueColor<Srgb>> for Rgb {
    fn from(color: OpaqueColor<Srgb>) -> Self {
        let color = color.to_rgba8();
        Self([color.r, color.g, color.b])
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
