//! What a process and its descendants use.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use sysinfo::{MemoryRefreshKind, Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing every process can cost more than a run does, so descendants are looked for only this often, and in a short
/// run never.
const SEARCH_EVERY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Tree {
    system: System,
    members: Vec<Pid>,
    searched: Option<Instant>,
    /// Each member's processor time in milliseconds when it was first seen, and when it was last seen.
    clocks: HashMap<Pid, (u64, u64)>,
}

pub(super) struct Usage {
    /// Resident bytes.
    pub(super) memory: u64,
    /// Processor time since the first measurement, so that a server is not charged for earlier boards.
    pub(super) time: Duration,
}

impl Tree {
    pub(super) fn measure(&mut self, root: u32) -> Usage {
        if self.searched.get_or_insert_with(Instant::now).elapsed() >= SEARCH_EVERY {
            self.search(root);
        } else if self.members.is_empty() {
            self.members.push(Pid::from_u32(root));
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, wanted);
        let mut memory = 0;
        for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
            memory += process.memory();
            let now = process.accumulated_cpu_time();
            self.clocks.entry(process.pid()).or_insert((now, now)).1 = now;
        }
        let millis = self.clocks.values().map(|(first, last)| last.saturating_sub(*first)).sum();
        Usage { memory, time: Duration::from_millis(millis) }
    }

    /// Whether less than a twentieth of the machine's memory is left.
    pub(super) fn machine_is_short(&mut self) -> bool {
        self.system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        // Zero means that the system does not tell.
        (1..self.system.total_memory() / 20).contains(&self.system.available_memory())
    }

    pub(super) fn kill_descendants(&mut self, root: u32) {
        self.search(root);
        for process in self.members[1..].iter().filter_map(|&pid| self.system.process(pid)) {
            process.kill();
        }
    }

    fn search(&mut self, root: u32) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        self.searched = Some(Instant::now());
        self.members = vec![Pid::from_u32(root)];
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            next += 1;
            let Some(born) = self.system.process(parent).map(sysinfo::Process::start_time) else { continue };
            for (&pid, process) in self.system.processes() {
                // On Windows an orphan keeps its parent's number, which a later process may have been given.
                if process.parent() == Some(parent) && process.start_time() >= born && !self.members.contains(&pid) {
                    self.members.push(pid);
                }
            }
        }
    }
}
