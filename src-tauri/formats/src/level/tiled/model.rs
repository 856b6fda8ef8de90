//! What Tiled's files hold. The JSON forms are read straight into these, and the XML ones by `xml`.

use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Document {
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

/// Tiles, objects, or a group of further layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub offsetx: f64,
    pub offsety: f64,
    pub compression: String,
    /// A finite map's tiles. Those of an infinite one are in `chunks`.
    #[serde(flatten)]
    pub whole: Chunk,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: Option<Data>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Data {
    Plain(Vec<u32>),
    Base64(String),
}

/// What is left out comes from its template, if it has one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Degrees clockwise, about `x` and `y`.
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Value>,
    pub text: Option<Value>,
    /// Where `x` and `y` are in its box, from 0 to 1. A tile's tileset says so.
    #[serde(skip)]
    pub anchor: [f64; 2],
}

#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Value")]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that holds the rest.
    pub source: Option<String>,
    pub alignment: String,
    /// The tiles whose `collides` is true, counted from `firstgid`.
    pub colliding: Vec<u32>,
}

impl From<Value> for Tileset {
    fn from(json: Value) -> Self {
        let is_true = |value: &Value| *value == true || *value == "true";
        let collides = |tile: &&Value| {
            let mut properties = tile["properties"].as_array().into_iter().flatten();
            properties.any(|it| it["name"] == "collides" && is_true(&it["value"]))
        };
        let listed = json["tiles"].as_array().into_iter().flatten().filter(collides);
        // Before Tiled 1.2, the properties were kept by each tile's number.
        let keyed = json["tileproperties"].as_object().into_iter().flatten();
        let keyed = keyed.filter(|(_, it)| is_true(&it["collides"])).filter_map(|(id, _)| id.parse().ok());
        Self {
            firstgid: json["firstgid"].as_u64().unwrap_or(1) as u32,
            source: json["source"].as_str().map(Into::into),
            alignment: json["objectalignment"].as_str().unwrap_or_default().into(),
            colliding: listed.filter_map(|tile| Some(tile["id"].as_u64()? as u32)).chain(keyed).collect(),
        }
    }
}

impl Layer {
    pub fn pieces(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().chain([&self.whole]).filter(|chunk| chunk.data.is_some())
    }
}
