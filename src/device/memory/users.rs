//! Who, besides its own stream, may still use a block once its owner has freed it.

use crate::device::driver::recording::Recording;
use crate::device::driver::{Event, Queue};
use std::sync::{Arc, Weak};

enum User {
    /// Another stream, up to the moment when the block is freed.
    Stream(Queue),
    Work(Event),
    Graph(Weak<Recording>),
}

#[derive(Default)]
pub struct Users {
    all: Vec<User>,
    /// Whether the first user is the graph that allocated the block, which therefore holds nothing
    /// between replays.
    temporary: bool,
}

impl Users {
    pub fn allocated_by(recording: &Arc<Recording>) -> Self {
        Self { all: vec![User::Graph(Arc::downgrade(recording))], temporary: true }
    }

    /// Whether later work of the graph that allocated the block, and only that, may have it.
    pub fn is_spare(&self) -> bool {
        self.temporary && self.all.len() == 1
    }

    pub fn any_graph(&self) -> Option<Weak<Recording>> {
        self.all
            .iter()
            .find_map(|user| if let User::Graph(graph) = user { Some(graph.clone()) } else { None })
    }

    pub fn forbid_reuse(&mut self) {
        self.temporary = false;
    }

    pub fn has_graph(&self, recording: &Arc<Recording>) -> bool {
        self.all.iter().any(
            |user| matches!(user, User::Graph(graph) if graph.as_ptr() == Arc::as_ptr(recording)),
        )
    }

    pub fn add_graph(&mut self, recording: &Arc<Recording>) {
        if !self.has_graph(recording) {
            self.forget_finished();
            self.all.push(User::Graph(Arc::downgrade(recording)));
        }
    }

    pub fn add_stream(&mut self, queue: Queue) {
        if !self.all.iter().any(|user| matches!(user, User::Stream(known) if *known == queue)) {
            self.all.push(User::Stream(queue));
        }
    }

    /// The work that the queue has now.
    pub fn add_work(&mut self, queue: Queue) {
        self.forget_finished();
        self.all.extend(queue.gpu.and_then(|gpu| Event::after(gpu, queue.stream)).map(User::Work));
    }

    /// Replaces some streams by the work that they have now.
    pub fn settle(&mut self, which: impl Fn(Queue) -> bool) {
        let settled =
            self.all.extract_if(.., |user| matches!(user, User::Stream(queue) if which(*queue)));
        for user in settled.collect::<Vec<_>>() {
            if let User::Stream(queue) = user {
                self.add_work(queue);
            }
        }
    }

    /// Waits for all but graphs.
    pub fn wait(&self) {
        for user in &self.all {
            if let User::Work(event) = user {
                event.wait();
            }
        }
    }

    /// Says whether none is left.
    pub fn forget_finished(&mut self) -> bool {
        let is_active = |user: &User| match user {
            User::Stream(_) => true,
            User::Work(event) => !event.has_passed(),
            User::Graph(graph) => graph.strong_count() > 0,
        };
        self.temporary = self.temporary && self.all.first().is_some_and(is_active);
        self.all.retain(is_active);
        self.all.is_empty()
    }
}
