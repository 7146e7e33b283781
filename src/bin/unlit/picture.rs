//! `--picture FILE`.

use unlit::picture::Picture;

use crate::args::PictureArgs;
use crate::console::Console;
use crate::files::Output;
use crate::status::{About, Failure, Fallible};

/// The file to draw to.
pub struct PictureFile {
    output: Output,
    is_png: bool,
}

impl PictureFile {
    pub fn new(args: &PictureArgs, console: &Console) -> Fallible<Option<Self>> {
        let Some(path) = &args.picture else { return Ok(None) };
        let is_png = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" || extension == "svg" => extension == "png",
            _ => {
                return Err(Failure::usage(format!(
                    "--picture: {} must end in .svg or .png",
                    path.display()
                )));
            }
        };
        Ok(Some(Self { output: Output::new(path, console)?, is_png }))
    }

    pub fn save(&self, picture: &Picture, console: &Console) -> Fallible {
        let content = if self.is_png {
            console.doing("drawing", || picture.to_png()).about("--picture")?
        } else {
            picture.to_svg().into_bytes()
        };
        self.output.save(&content, console)
    }
}
