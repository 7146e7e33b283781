//! Connected components, by a union-find forest.

/// The connected components of the items below `len`, where each of `links` joins all its items.
/// An item in no link is in no component. Each is ascending, and they come by their first items.
pub fn connected_components(
    len: usize,
    links: impl Iterator<Item = impl Iterator<Item = usize>>,
) -> Vec<Vec<u32>> {
    let mut parents = Vec::from_iter(0..len as u32);
    let mut is_linked = vec![false; len];
    for link in links {
        let mut first = None;
        for item in link {
            is_linked[item] = true;
            let first = *first.get_or_insert(item);
            let [a, b] = [first, item].map(|end| root(&mut parents, end));
            // The lesser root stays one, so a component's root is its first item.
            parents[a.max(b)] = a.min(b) as u32;
        }
    }
    let mut components = Vec::<Vec<u32>>::new();
    let mut component_of_root = vec![0; len];
    for item in (0..len).filter(|&item| is_linked[item]) {
        let root = root(&mut parents, item);
        if root == item {
            component_of_root[root] = components.len();
            components.push(Vec::new());
        }
        components[component_of_root[root]].push(item as u32);
    }
    components
}

/// Halves the path on its way up, which keeps the trees shallow.
fn root(parents: &mut [u32], mut item: usize) -> usize {
    while parents[item] as usize != item {
        parents[item] = parents[parents[item] as usize];
        item = parents[item] as usize;
    }
    item
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_join_their_items_in_order() {
        let links = [vec![7, 5], vec![], vec![3], vec![6, 1, 4], vec![0, 8], vec![8, 5]];
        let components = connected_components(10, links.into_iter().map(Vec::into_iter));
        assert_eq!(components, [&[0, 5, 7, 8][..], &[1, 4, 6], &[3]]);
    }
}
