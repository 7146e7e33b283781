//! A drawing in no file format, and the laying out of several as one.

use super::color::{Color, INK, MUTED};
pub use super::point::Point;
use super::text::Text;

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around(center: Point, width: f64, height: f64) -> Self {
        Self { left: center.x - width / 2.0, top: center.y - height / 2.0, width, height }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }
}

/// What a line is drawn with.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
}

#[derive(Clone, Debug)]
pub enum Outline {
    Rounded { rect: Rect, radius: f64 },
    Circle { center: Point, radius: f64 },
    Polygon(Vec<Point>),
}

/// A rectangle cut into equal patches of color, with sharp edges and no gaps.
#[derive(Clone, Debug)]
pub struct Mosaic {
    pub rect: Rect,
    pub cols: usize,
    /// Row by row from the top. There is at least one.
    pub colors: Vec<Color>,
}

impl Mosaic {
    pub fn rows(&self) -> usize {
        self.colors.len() / self.cols
    }

    pub fn patch_width(&self) -> f64 {
        self.rect.width / self.cols as f64
    }

    pub fn patch_height(&self) -> f64 {
        self.rect.height / self.rows() as f64
    }
}

/// All that a writer must know how to draw.
#[derive(Clone, Debug)]
pub enum Element {
    Filled { outline: Outline, fill: Color, border: Option<Pen> },
    Line { from: Point, to: Point, pen: Pen },
    Text { at: Point, text: Text },
    Mosaic(Mosaic),
    Group { origin: Point, elements: Vec<Element> },
}

/// A drawing whose top left corner is the origin. Later elements cover earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub elements: Vec<Element>,
}

/// Drawing.
impl Scene {
    pub fn blank(width: f64, height: f64) -> Self {
        Self { width, height, elements: Vec::new() }
    }

    pub fn fill(&mut self, outline: Outline, fill: Color) {
        self.elements.push(Element::Filled { outline, fill, border: None });
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.elements.push(Element::Line { from, to, pen });
    }

    /// Writes with the baseline through `at`.
    pub fn write(&mut self, at: Point, text: Text) {
        self.elements.push(Element::Text { at, text });
    }

    /// Writes with the middle of the line level with `at`.
    pub fn write_level(&mut self, at: Point, text: Text) {
        self.write(at.moved(0.0, text.half_height()), text);
    }

    /// Adds another scene, and grows to hold it.
    pub fn place(&mut self, origin: Point, scene: Self) {
        // On whole pixels, so that sharp edges stay sharp.
        let origin = Point::new(origin.x.round(), origin.y.round());
        self.width = self.width.max(origin.x + scene.width);
        self.height = self.height.max(origin.y + scene.height);
        self.elements.push(Element::Group { origin, elements: scene.elements });
    }
}

/// Layout.
impl Scene {
    pub fn column(scenes: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        Self::flow(scenes, gap, 0.0)
    }

    /// From left to right, and on to a new line before passing `most_width`.
    pub fn flow(scenes: impl IntoIterator<Item = Self>, gap: f64, most_width: f64) -> Self {
        let (mut whole, mut next) = (Self::default(), Point::default());
        for scene in scenes {
            if next.x > 0.0 && next.x + scene.width > most_width {
                next = Point::new(0.0, whole.height + gap);
            }
            let advance = scene.width + gap;
            whole.place(next, scene);
            next.x += advance;
        }
        whole
    }

    /// Side by side, unless they are strips, which compare better one above another.
    pub fn panels(scenes: Vec<Self>) -> Self {
        const GAP: f64 = 32.0;
        const MOST_WIDTH: f64 = 2200.0;
        let is_strip = |scene: &Self| scene.height < 100.0 || scene.width > 3.0 * scene.height;
        let most_width = if scenes.iter().all(is_strip) { 0.0 } else { MOST_WIDTH };
        Self::flow(scenes, GAP, most_width)
    }

    /// In even columns: five, or ten where the scenes are many.
    pub fn gallery(scenes: Vec<Self>) -> Self {
        const GAP: f64 = 20.0;
        const MOST_WIDTH: f64 = 2000.0;
        let abreast = if scenes.len() > 40 { 10.0 } else { 5.0 };
        let width = scenes.iter().map(|scene| scene.width).fold(0.0, f64::max).ceil();
        let widened = scenes.into_iter().map(|scene| Self { width, ..scene });
        Self::flow(widened, GAP, MOST_WIDTH.min(abreast * (width + GAP) - GAP))
    }

    /// Under a small label.
    pub fn labelled(self, label: &str) -> Self {
        Self::column([Self::note(label), self], 6.0)
    }

    /// Under a heading and some lines of small print.
    pub fn titled<'a>(self, heading: &str, notes: impl IntoIterator<Item = &'a str>) -> Self {
        let mut lines = vec![Self::of_text(Text::new(heading, 18.0, INK).bold())];
        lines.extend(notes.into_iter().map(Self::note));
        Self::column([Self::column(lines, 4.0), self], 16.0)
    }

    /// With room all around, and a whole number of pixels each way.
    pub fn with_margin(self) -> Self {
        const MARGIN: f64 = 24.0;
        let [width, height] = [self.width, self.height].map(|side| (side + 2.0 * MARGIN).ceil());
        let mut page = Self::blank(width, height);
        page.place(Point::new(MARGIN, MARGIN), self);
        page
    }

    fn note(content: &str) -> Self {
        Self::of_text(Text::new(content, 13.0, MUTED))
    }

    fn of_text(text: Text) -> Self {
        const LINE_SPACING: f64 = 1.3;
        let mut scene = Self::blank(text.width(), LINE_SPACING * text.size);
        scene.write(Point::new(0.0, text.size), text);
        scene
    }
}
