//! Writing a scene as PNG.

use tiny_skia::{
    ColorU8, FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::color::Color;
use super::font::Fonts;
use super::scene::{Element, Mosaic, Outline, Pen, Point, Rect, Scene};
use super::text::{Anchor, Direction, Text};
use crate::base::{Error, Result, limits};

/// Pixels of the file for each pixel of the scene, so that it is sharp on a dense screen.
const ZOOM: f64 = 2.0;

pub fn encode(scene: &Scene) -> Result<Vec<u8>> {
    let too_large = || limits::PIXELS.passed().hint("draw it as SVG");
    let (width, height) = (ZOOM * scene.width, ZOOM * scene.height);
    if !limits::PIXELS.allows((width * height) as u64) {
        return Err(too_large());
    }
    let mut pixels = Pixmap::new(width as u32, height as u32).ok_or_else(too_large)?;
    pixels.fill(tiny_skia::Color::WHITE);
    let mut canvas = Canvas { pixels, fonts: Fonts::new() };
    for element in &scene.elements {
        canvas.draw(element, Transform::from_scale(ZOOM as f32, ZOOM as f32));
    }
    let file = canvas.pixels.encode_png();
    file.map_err(|error| Error::internal(format!("cannot encode the picture: {error}")))
}

struct Canvas {
    pixels: Pixmap,
    fonts: Fonts,
}

impl Canvas {
    /// `frame` takes the element's coordinates to the file's. `None` is an element with nothing to
    /// show, such as a blank name, for which tiny-skia makes no path.
    fn draw(&mut self, element: &Element, frame: Transform) -> Option<()> {
        match element {
            Element::Filled { outline, fill, border } => {
                let path = trace(outline)?;
                self.pixels.fill_path(&path, &paint(*fill), FillRule::Winding, frame, None);
                if let Some(pen) = border {
                    self.stroke(&path, *pen, frame);
                }
            }
            Element::Line { from, to, pen } => {
                self.stroke(&through(&[*from, *to])?.finish()?, *pen, frame);
            }
            Element::Text { at, text } => self.write(text, moved(frame, *at))?,
            Element::Mosaic(mosaic) => self.tile(mosaic, frame)?,
            Element::Group { origin, elements } => {
                for element in elements {
                    self.draw(element, moved(frame, *origin));
                }
            }
        }
        Some(())
    }

    fn stroke(&mut self, path: &Path, pen: Pen, frame: Transform) {
        let stroke = Stroke { width: pen.width as f32, ..Stroke::default() };
        self.pixels.stroke_path(path, &paint(pen.color), &stroke, frame, None);
    }

    /// Writes with the anchor at the origin of `frame`.
    fn write(&mut self, text: &Text, frame: Transform) -> Option<()> {
        let lettering = self.fonts.set(text.content(), text.weight)?;
        let before_anchor = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => lettering.width / 2.0,
            Anchor::End => lettering.width,
        };
        let frame = match text.direction {
            Direction::Across => frame,
            Direction::Upward => frame.pre_rotate(-90.0),
        };
        let size = text.size as f32;
        let frame = frame.pre_scale(size, size).pre_translate(-before_anchor, 0.0);
        self.pixels.fill_path(&lettering.path, &paint(text.color), FillRule::Winding, frame, None);
        Some(())
    }

    /// Stretches an image that has a pixel for each patch.
    fn tile(&mut self, mosaic: &Mosaic, frame: Transform) -> Option<()> {
        let mut image = Pixmap::new(mosaic.cols as u32, mosaic.rows() as u32)?;
        for (pixel, &Color(red, green, blue)) in image.pixels_mut().iter_mut().zip(&mosaic.colors) {
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
        let frame = moved(frame, Point::new(mosaic.rect.left, mosaic.rect.top))
            .pre_scale(mosaic.patch_width() as f32, mosaic.patch_height() as f32);
        self.pixels.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), frame, None);
        Some(())
    }
}

fn moved(frame: Transform, origin: Point) -> Transform {
    frame.pre_translate(origin.x as f32, origin.y as f32)
}

fn paint(Color(red, green, blue): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn trace(outline: &Outline) -> Option<Path> {
    match outline {
        Outline::Rounded { rect, radius } => rounded(*rect, *radius),
        Outline::Circle { center, radius } => {
            PathBuilder::from_circle(center.x as f32, center.y as f32, *radius as f32)
        }
        Outline::Polygon(corners) => {
            let mut path = through(corners)?;
            path.close();
            path.finish()
        }
    }
}

fn through(points: &[Point]) -> Option<PathBuilder> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x as f32, first.y as f32);
    for point in rest {
        path.line_to(point.x as f32, point.y as f32);
    }
    Some(path)
}

fn rounded(rect: Rect, radius: f64) -> Option<Path> {
    // A cubic curve follows a quarter circle when its handles are this many radii from the corner.
    const HANDLE: f64 = 0.4477;
    let [left, top, right, bottom, radius, handle] =
        [rect.left, rect.top, rect.right(), rect.bottom(), radius, HANDLE * radius]
            .map(|length| length as f32);
    let mut path = PathBuilder::new();
    path.move_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
