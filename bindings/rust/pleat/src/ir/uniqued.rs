//! What types and attributes share. They never change, and they last as long as the `Context` that
//! hands them out.

macro_rules! uniqued_methods {
    ($Wrapper:ident, $Raw:ty, $print:ident) => {
        impl<'c> $Wrapper<'c> {
            /// The context that it belongs to.
            pub fn context(self) -> &'c Context {
                self.0.context()
            }

            #[track_caller]
            pub(crate) fn raw(self) -> *mut $Raw {
                self.0.raw()
            }

            /// The pointer, as the answer of the hook whose view this is.
            pub(crate) fn raw_in(self, context: &Context) -> Result<*mut $Raw> {
                $crate::ffi::Argument::lend(self, &mut $crate::ffi::Frame::new(context))
            }
        }

        impl std::fmt::Display for $Wrapper<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let text = $crate::ffi::written_by!($print(self.context(), *self));
                $crate::ir::text::show(text, f)
            }
        }

        impl std::fmt::Debug for $Wrapper<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

pub(super) use uniqued_methods;
