//! Which things are already connected: a union-find.

/// For each member its parent or, for the leader of a set, the set's size negated.
pub struct Sets(Vec<i32>);

impl Sets {
    /// Each member in a set of its own.
    pub fn new(members: usize) -> Self {
        Self(vec![-1; members])
    }

    /// A new member, in a set of its own.
    #[inline]
    pub fn add(&mut self) -> usize {
        self.0.push(-1);
        self.0.len() - 1
    }

    #[inline]
    pub fn leader(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            // Skipping a generation keeps later climbs short.
            if self.0[parent] >= 0 {
                self.0[member] = self.0[parent];
            }
            member = parent;
        }
        member
    }

    /// False if the two were in one set already.
    #[inline]
    pub fn unite(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        if one == other {
            return false;
        }
        let (larger, smaller) = if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
        self.0[larger] += self.0[smaller];
        self.0[smaller] = larger as i32;
        true
    }
}
