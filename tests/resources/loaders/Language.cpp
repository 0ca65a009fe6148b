#include "tests/resources/loaders/Language.h"

#include "tests/support/Levels.h"

#include <QProcess>

namespace cairn::test {

Language::Language(QString name) : name_(std::move(name)) {
    if (name_ == "csharp") {
        copyIn("resources/loaders/CairnNav.cs");
    } else {
        copyIn("resources/loaders/cairn_nav.gd");
        // Godot's editor notes each class_name: version 3 in the project's file, and 4 in a cache.
        const std::string classes =
            R"([{"class": "CairnNav", "path": "res://cairn_nav.gd", "language": "GDScript", "base": "Object", )"
            R"("icon": "", "is_abstract": false, "is_tool": false}])";
        folder_.write("project.godot", "config_version=4\n_global_script_classes=" + classes + "\n");
        std::filesystem::create_directory(folder_ / ".godot");
        folder_.write(".godot/global_script_class_cache.cfg", "list=" + classes + "\n");
    }
}

QString Language::runDriver(const QString& script) const {
    const QString file = name_ == "csharp" ? "Driver.cs" : "driver.gd";
    copyIn("tests/resources/loaders/drivers/" + file.toStdString());
    return runProgram(file, script);
}

QString Language::runExample(const QString& source) const {
    const QString file = name_ == "csharp" ? "Example.cs" : "example.gd";
    folder_.write(file.toStdString(), source.toStdString());
    if (name_ != "gdscript") return runProgram(file);
    folder_.write("scene.gd", "extends SceneTree\n"
                              "func _initialize():\n"
                              "\tquit()\n"
                              "\troot.add_child(load(\"res://example.gd\").new())\n");
    return runProgram("scene.gd");
}

void Language::copyIn(const std::string& projectFile) const {
    const std::filesystem::path source = sourceFile(projectFile);
    std::filesystem::copy(source, folder_.path() / source.filename(), std::filesystem::copy_options::skip_existing);
}

QString Language::runProgram(const QString& file, const QString& script) const {
    if (name_ == "gdscript")
        return runTool(qEnvironmentVariable("CAIRN_GODOT", "godot3-server"), {"--headless", "-s", file}, script);
    runTool("mcs", {"-warn:4", "-warnaserror", "-out:program.exe", "CairnNav.cs", file});
    return runTool("mono", {"program.exe"}, script);
}

QString Language::runTool(const QString& tool, const QStringList& arguments, const QString& script) const {
    const QString here = QString::fromStdString(folder_.path().string());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("CAIRN_QUESTIONS", script);
    // Godot keeps logs and settings there.
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(name, here + "/.home");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(here);
    process.start(tool, arguments);
    if (!process.waitForFinished(200'000))
        throw std::runtime_error((tool + " (which ./run test installs): " + process.errorString()).toStdString());
    QString output = process.readAllStandardOutput();
    const QString errors = process.readAllStandardError();
    // Godot carries on after an error in a script.
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || errors.contains("SCRIPT ERROR"))
        throw std::runtime_error((tool + " failed: " + errors.left(2000) + output.right(500)).toStdString());
    return output;
}

} // namespace cairn::test
