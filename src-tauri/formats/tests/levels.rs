//! Tiled, LDtk and ROS files.

use std::fs;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use bfs_maze_engine::Cell;
use bfs_maze_formats::{Error, Map, Place, ReadOptions, Result, read, read_map};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

/// Reads the first of some files that lie in one folder.
fn open(files: &[(&str, &str)], options: &ReadOptions) -> Result<Map> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    read_map(&folder.path().join(files[0].0), options)
}

fn drawn(Map { grid, .. }: &Map) -> String {
    let row = |row| (0..grid.cols()).map(|col| if grid.is_open((row, col)) { '.' } else { '#' }).collect();
    (0..grid.rows()).map(row).collect::<Vec<String>>().join("/")
}

fn tmx(attributes: &str, body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="10" {attributes}>{body}</map>"#
    )
}

fn tiled(attributes: &str, body: &str) -> Result<Map> {
    open(&[("a.tmx", &tmx(attributes, body))], &ReadOptions::default())
}

fn layer(attributes: &str, data: &str) -> String {
    format!(r#"<layer name="A" width="3" height="2"><data {attributes}>{data}</data></layer>"#)
}

#[test]
fn every_compression_gives_the_same_tiles_and_no_more() {
    for (count, expected) in [(6, Some(".#./..#")), (5, None), (7, None)] {
        let bytes: Vec<u8> =
            [0_u32, 1, 0, 0, 0, 0x8000_0002, 0][..count].iter().flat_map(|it| it.to_le_bytes()).collect();
        let (mut zlib, mut gzip) =
            (ZlibEncoder::new(vec![], Compression::fast()), GzEncoder::new(vec![], Compression::fast()));
        zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
        let zstd = compress_to_vec(&bytes[..], CompressionLevel::Fastest);
        for (name, packed) in
            [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
        {
            let map = tiled(
                "",
                &layer(
                    &format!(r#"encoding="base64" compression="{name}""#),
                    &BASE64_STANDARD.encode(packed),
                ),
            );
            assert_eq!(map.ok().as_ref().map(drawn).as_deref(), expected, "{name}");
        }
    }
}

#[test]
fn flipped_tiles_collide_and_a_missing_tileset_is_named() {
    let tiles = layer("", r#"<tile gid="1"/><tile gid="2147483650"/><tile/><tile/><tile/><tile gid="2"/>"#);
    let map = tmx("", &format!(r#"<tileset firstgid="1" source="set.tsj"/><group name="G">{tiles}</group>"#));
    let set = r#"{"tiles": [{"id": 1, "properties": [{"name": "collides", "value": true}]}]}"#;
    let files = [("a.tmx", map.as_str()), ("set.tsj", set)];
    assert_eq!(drawn(&open(&files, &ReadOptions::default()).unwrap()), ".#./..#");
    assert!(open(&files[..1], &ReadOptions::default()).unwrap_err().to_string().contains("set.tsj"));
}

#[test]
fn an_infinite_map_is_the_box_round_its_tiles() {
    let chunks = r#"<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="0" width="3" height="1">0,1,0</chunk>"#;
    assert_eq!(drawn(&tiled(r#"infinite="1""#, &layer(r#"encoding="csv""#, chunks)).unwrap()), "#../..#");
}

#[test]
fn shapes_cover_the_cells_whose_centres_they_hold() {
    let template = r#"<template><object width="20" height="10"/></template>"#;
    for (object, expected) in [
        (r#"<object template="t.tx" x="10" rotation="90"/>"#, "#../#.."),
        (r#"<object x="4" width="22" height="20"><ellipse/></object>"#, ".#./.#."),
        (r#"<object><polygon points="0,0 24,0 0,18"/></object>"#, "##./..."),
        (r#"<object gid="1" y="20" width="10" height="10"/>"#, ".../#.."),
    ] {
        let map = tmx("", &format!(r#"<objectgroup name="O">{object}</objectgroup>"#));
        assert_eq!(
            drawn(&open(&[("a.tmx", &map), ("t.tx", template)], &ReadOptions::default()).unwrap()),
            expected
        );
    }
}

#[test]
fn a_hexagonal_map_is_refused_by_name() {
    let error = read(tmx("", "").replace("orthogonal", "hexagonal").as_bytes(), &ReadOptions::default());
    assert!(error.unwrap_err().to_string().contains("hexagonal"));
}

#[test]
fn in_a_layers_csv_minus_one_is_empty() {
    let imported =
        read(b"-1,-1,-1,-1\n40,40,17,-1\n-1,-1,-1,-1\n-1,40,17,17\n-1,-1,-1,-1", &ReadOptions::default());
    assert_eq!(drawn(&imported.unwrap().maze.map), "..../###./..../.###/....");
}

#[test]
fn ldtk_asks_for_the_level_and_finds_its_file() {
    let project = r#"{"worlds": [{"levels": [{"identifier": "A", "layerInstances": null, "externalRelPath": "a.ldtkl"},
        {"identifier": "B", "layerInstances": []}]}]}"#;
    let level = r#"{"layerInstances": [
        {"__identifier": "W", "__type": "IntGrid", "__cHei": 1, "__cWid": 3, "__gridSize": 16, "intGridCsv": [1, 2, 0]},
        {"__identifier": "E", "__type": "Entities", "__cHei": 2, "__cWid": 6, "__gridSize": 8,
         "entityInstances": [{"__identifier": "Key", "__grid": [5, 1]}]}]}"#;
    let files = [("p.ldtk", project), ("a.ldtkl", level)];
    let Err(Error::Question { mut question }) = open(&files, &ReadOptions::default()) else {
        panic!("not asked")
    };
    let options = &mut question.choices[0];
    assert_eq!(drawn(&open(&files, options).unwrap()), "##.");
    options.text.wall = vec!["2".into()];
    let map = open(&files, options).unwrap();
    assert_eq!((drawn(&map).as_str(), map.marks.place("Key")), (".#.", Some(Cell::new(0, 2))));
}

#[test]
fn a_ros_map_follows_its_own_legend_and_frame() {
    let ros = |more: &str, unknown_is_floor| {
        let yaml = format!(
            "image: m.pgm\nresolution: 0.5\norigin: [1, 2, 1.5708]\nfree_thresh: 0.196\noccupied_thresh: 0.65\n{more}"
        );
        let mut options = ReadOptions::default();
        options.level.unknown_is_floor = unknown_is_floor;
        open(&[("m.yaml", &yaml), ("m.pgm", "P2 4 1 255\n# pixels\n0 205 254 90\n")], &options).unwrap()
    };
    assert_eq!(drawn(&ros("", false)), "##.#");
    assert_eq!(drawn(&ros("", true)), "#...");
    assert_eq!(drawn(&ros("negate: 1", false)), ".###");
    assert_eq!(drawn(&ros("mode: raw", true)), "...#");
    assert_eq!(Place::World([0.75, 3.25]).on(&ros("", false)), Ok(Cell::new(0, 2)));
}
