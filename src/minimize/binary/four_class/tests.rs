//! The search and its lists against the plain transform, on problems with real symmetries.
