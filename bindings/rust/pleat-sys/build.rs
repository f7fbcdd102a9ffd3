//! Finds libpleat, or builds it.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    match library_folder().and_then(|folder| link(&folder)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn library_folder() -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=PLEAT_LIB_DIR");
    println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
    if let Some(folder) = env::var_os("PLEAT_LIB_DIR") {
        return Ok(folder.into());
    }
    // pkg-config and CMake would give the host's library.
    if cargo_variable("HOST") != cargo_variable("TARGET") {
        return Err(
            "To cross-compile, build libpleat for the target, and set PLEAT_LIB_DIR to its \
                    folder."
                .into(),
        );
    }
    installed().map_or_else(build, Ok)
}

/// Takes the static library if there is one, so that programs need no search path to run.
fn link(folder: &Path) -> Result<()> {
    let (kind, file) = [("static", "libpleat.a"), ("dylib", "libpleat.so")]
        .into_iter()
        .find(|(_, file)| folder.join(file).exists())
        .ok_or_else(|| format!("{} has neither libpleat.a nor libpleat.so.", folder.display()))?;
    println!("cargo::rerun-if-changed={}", folder.join(file).display());
    println!("cargo::rustc-link-search=native={}", folder.display());
    println!("cargo::rustc-link-lib={kind}=pleat");
    if kind == "static" && has_shared_tommath(folder) {
        println!("cargo::rustc-link-lib=tommath");
    }
    Ok(())
}

/// The pkg-config file tells, whether it is in a build folder or installed.
fn has_shared_tommath(folder: &Path) -> bool {
    let files = ["pleat.pc", "pkgconfig/pleat.pc"].map(|file| folder.join(file));
    files.iter().flat_map(fs::read_to_string).any(|text| text.contains("-ltommath"))
}

fn cargo_variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo has not set {name}"))
}

fn installed() -> Option<PathBuf> {
    let package = concat!("pleat >= ", env!("CARGO_PKG_VERSION"));
    let output = Command::new("pkg-config").args(["--variable=libdir", package]).output().ok()?;
    let folder = String::from_utf8(output.stdout).ok()?;
    output.status.success().then(|| folder.trim_end().into())
}

fn build() -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    if !source.join("include/pleat/pleat.h").exists() {
        return Err("This copy of pleat-sys has no C sources around it. Install Pleat, or set \
                    PLEAT_LIB_DIR to the folder of libpleat."
            .into());
    }
    for input in ["CMakeLists.txt", "cmake", "include", "src"] {
        println!("cargo::rerun-if-changed={}", source.join(input).display());
    }
    let folder = Path::new(&cargo_variable("OUT_DIR")).join("build");
    run_cmake(configuring(&source, &folder))?;
    run_cmake(building(&folder))?;
    Ok(folder)
}

/// Without optimization the library has assertions, and is built much sooner.
fn configuring(source: &Path, folder: &Path) -> Command {
    let build_type = if cargo_variable("OPT_LEVEL") == "0" { "None" } else { "Release" };
    let mut command = Command::new("cmake");
    command.arg("-S").arg(source).arg("-B").arg(folder);
    command.arg(format!("-DCMAKE_BUILD_TYPE={build_type}"));
    command.args(["-DPLEAT_TESTS=OFF", "--log-level=WARNING"]);
    command
}

fn building(folder: &Path) -> Command {
    let mut command = Command::new("cmake");
    command.arg("--build").arg(folder).args(["--target", "pleat_static"]);
    command.arg("--parallel").arg(cargo_variable("NUM_JOBS"));
    command
}

/// CMake's own errors name a library that is missing.
fn run_cmake(mut command: Command) -> Result<()> {
    let output = command.output().map_err(|error| {
        format!(
            "Cannot run cmake to build libpleat: {error}. Install the Debian package cmake, or \
             your system's equivalent."
        )
    })?;
    if output.status.success() {
        return Ok(());
    }
    Err(format!(
        "{}{}Cannot build libpleat. That takes the Debian packages gcc, make, libtommath-dev and \
         libxxhash-dev, or your system's equivalents.",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    ))
}
