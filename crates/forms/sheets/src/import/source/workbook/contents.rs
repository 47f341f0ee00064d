//! Which sheets a workbook has, and which part holds each.

use std::collections::HashMap;

use formgate_model::Result;

use super::package::Package;
use super::{damaged, too_much};

/// The most bytes that a part which is read for this may unpack to.
const MAX_PART: u64 = 64 << 20;
const MAX_SHEETS: usize = 4_096;
/// The most bytes in a sheet's name, id or path. Excel allows a name 31 characters.
const MAX_NAME: usize = 512;

pub struct Contents {
    /// Where the workbook's parts are, such as `xl/`.
    pub folder: String,
    pub sheets: Vec<Listed>,
    /// Whether its dates count from 1904, as old Macs' did.
    pub starts_in_1904: bool,
}

pub struct Listed {
    pub name: String,
    pub path: String,
    pub is_visible: bool,
}

impl Contents {
    pub fn read(package: &mut Package<'_>) -> Result<Self> {
        let main = main_part(package)?;
        let (folder, file_name) = main.split_at(main.rfind('/').map_or(0, |at| at + 1));
        let mut contents =
            Self { folder: folder.into(), sheets: Vec::new(), starts_in_1904: false };
        let ids = contents.read_sheets(package, &main)?;
        contents.read_paths(package, &format!("{folder}_rels/{file_name}.rels"), &ids)?;
        Ok(contents)
    }

    /// Lists the sheets, and returns each one's place by the id of its relationship.
    fn read_sheets(
        &mut self,
        package: &mut Package<'_>,
        main: &str,
    ) -> Result<HashMap<String, usize>> {
        let mut xml = package.required(main, MAX_PART)?;
        let mut ids = HashMap::new();
        while xml.next_within(0)? {
            if xml.name() == "workbookPr" {
                if let [Some(value)] = xml.attributes(["date1904"])? {
                    self.starts_in_1904 = value == "1" || value == "true";
                }
            } else if xml.name() == "sheet" {
                if self.sheets.len() == MAX_SHEETS {
                    return Err(too_much(format!("The workbook has over {MAX_SHEETS} sheets")));
                }
                let [name, id, state] = xml.attributes(["name", "id", "state"])?;
                ids.insert(short(&id.unwrap_or_default())?, self.sheets.len());
                self.sheets.push(Listed {
                    name: short(&name.unwrap_or_default())?,
                    path: String::new(),
                    is_visible: state.is_none_or(|state| state == "visible"),
                });
            }
        }
        Ok(ids)
    }

    fn read_paths(
        &mut self,
        package: &mut Package<'_>,
        relationships: &str,
        ids: &HashMap<String, usize>,
    ) -> Result<()> {
        let mut xml = package.required(relationships, MAX_PART)?;
        while xml.find("Relationship")? {
            if let [Some(id), Some(target)] = xml.attributes(["Id", "Target"])?
                && let Some(&place) = ids.get(&*id)
            {
                self.sheets[place].path = match target.strip_prefix('/') {
                    Some(from_root) => short(from_root)?,
                    None => self.folder.clone() + &short(&target)?,
                };
            }
        }
        // Passing over such a sheet could import another in its place.
        if self.sheets.iter().any(|sheet| sheet.path.is_empty()) {
            return Err(damaged("a sheet is in no part"));
        }
        Ok(())
    }
}

/// The path of the part that lists the sheets, which is usually `xl/workbook.xml`.
fn main_part(package: &mut Package<'_>) -> Result<String> {
    let mut xml = package.required("_rels/.rels", MAX_PART)?;
    while xml.find("Relationship")? {
        if let [Some(kind), Some(target)] = xml.attributes(["Type", "Target"])?
            && kind.ends_with("/relationships/officeDocument")
        {
            return short(target.trim_start_matches('/'));
        }
    }
    Err(damaged("it names no workbook"))
}

fn short(name: &str) -> Result<String> {
    if name.len() > MAX_NAME {
        return Err(too_much(format!(
            "The workbook has a name or a path of over {MAX_NAME} bytes"
        )));
    }
    Ok(name.to_owned())
}
