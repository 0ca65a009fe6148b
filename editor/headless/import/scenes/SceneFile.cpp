#include "editor/headless/import/scenes/SceneFile.h"

#include "engine/authoring/scene/SceneLayout.h"
#include "engine/runtime/support/Text.h"

#include <QRegularExpression>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cairn/Types.h>

#include <set>

namespace cairn {
namespace {

/// Notes which files the library asks for.
class WatchedSceneFiles final : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        Assimp::IOStream* stream = DefaultIOSystem::Open(file, mode);
        if (stream) found.insert(pathFromUtf8(file).lexically_normal());
        if (!stream && firstMissing.empty()) firstMissing = pathText(pathFromUtf8(file).filename());
        return stream;
    }

    std::set<std::filesystem::path> found;
    std::string firstMissing;
};

class SceneProgress final : public Assimp::ProgressHandler {
public:
    explicit SceneProgress(Progress progress) : progress_(std::move(progress)) {}

    /// The library turns what this throws into a failure.
    bool Update(float done) override {
        if (progress_) progress_(std::clamp(done, 0.0F, 1.0F));
        return true;
    }

private:
    Progress progress_;
};

/// As Unreal, Godot and most artists name them.
bool namesCollision(const aiString& name) {
    static const QRegularExpression pattern("^(ucx|ubx|usp|ucp)_|colonly|collision|collider",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromUtf8(name.C_Str())).hasMatch();
}

SceneFile::Material sceneMaterialOf(const aiMaterial& material) {
    const std::string name = QString::fromUtf8(material.GetName().C_Str()).trimmed().toStdString();
    aiColor3D diffuse(1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
    const auto shown = [](float linear) {
        return std::isfinite(linear) ? std::sqrt(std::clamp(linear, 0.0F, 1.0F)) : 0;
    };
    // Grey is what a material has that is textured or missing.
    const bool isGrey = diffuse.r == diffuse.g && diffuse.g == diffuse.b;
    return {name.empty() || name == AI_DEFAULT_MATERIAL_NAME ? "ground" : name,
            isGrey ? "" : QColor::fromRgbF(shown(diffuse.r), shown(diffuse.g), shown(diffuse.b)).name().toStdString()};
}

class SceneFlattener {
public:
    SceneFlattener(const SourceRequest& request, const aiScene& scene, SceneFile& flat)
        : request_(request), scene_(scene), flat_(flat) {}

    /// `root` takes the place of the root node's own transform.
    void addAll(const aiMatrix4x4& root, bool withEmptyNodes) {
        for (std::vector<Placed> open{{scene_.mRootNode, root, false, {}}}; !open.empty();) {
            Placed placed = open.back();
            open.pop_back();
            const aiNode& node = *placed.node;
            if (node.mParent) placed.transform *= node.mTransformation;
            if (isNamedByArtist(node) && (node.mParent || node.mNumMeshes > 0)) {
                flat_.nodes.push_back({QString::fromUtf8(node.mName.C_Str()).trimmed().toStdString(), placed.named});
                placed.named = flat_.nodes.size() - 1;
            }
            placed.isCollision = placed.isCollision || (node.mParent && namesCollision(node.mName));
            for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
                addMesh(*scene_.mMeshes[mesh], placed);
            for (unsigned child = node.mNumChildren; child-- > 0;)
                open.push_back({node.mChildren[child], placed.transform, placed.isCollision, placed.named});
            if (withEmptyNodes && isNamedAndEmpty(node))
                flat_.emptyNodes.emplace_back(QString::fromUtf8(node.mName.C_Str()).toStdString(),
                                              cornerAt({}, placed));
        }
    }

private:
    struct Placed {
        const aiNode* node;
        aiMatrix4x4 transform;
        bool isCollision;
        std::optional<std::uint32_t> named; ///< itself or the nearest parent, among the flat scene's nodes
    };

    /// The library makes up names for nodes that have none, and nodes for FBX's pivots.
    static bool isNamedByArtist(const aiNode& node) {
        static const QRegularExpression madeUp(R"(^\s*(nodes[_\[]\d+\]?|defaultobject)?$|\$AssimpFbx\$)");
        return !madeUp.match(node.mName.C_Str()).hasMatch();
    }

    bool isNamedAndEmpty(const aiNode& node) const {
        const auto isIt = [&](const auto* other) { return other->mName == node.mName; };
        return node.mNumMeshes + node.mNumChildren == 0 && isNamedByArtist(node) &&
               std::ranges::none_of(std::span(scene_.mCameras, scene_.mNumCameras), isIt) &&
               std::ranges::none_of(std::span(scene_.mLights, scene_.mNumLights), isIt);
    }

    SceneCorner cornerAt(const aiVector3D& local, const Placed& placed) const {
        const aiVector3D at = placed.transform * local;
        if (!std::isfinite(at.x) || !std::isfinite(at.y) || !std::isfinite(at.z))
            throw FileError(pathText(request_.file), excerpt(placed.node->mName.C_Str()),
                            "a coordinate is not a number; mend that object and export the scene again");
        return {at.x, at.z, at.y};
    }

    void addMesh(const aiMesh& mesh, const Placed& placed) {
        if (flat_.triangles.size() + mesh.mNumFaces > mostSceneTriangles)
            throw FileError(pathText(request_.file), "",
                            "it has more than 20 million triangles; export only what is walked on or into");
        report(request_.progress, 1, 1);
        const int second = placed.transform.Determinant() < 0 ? 2 : 1; // a mirror turns each face round
        const bool isCollision = placed.isCollision || namesCollision(mesh.mName);
        const auto part = static_cast<std::uint32_t>(flat_.parts.size());
        flat_.parts.push_back({mesh.mMaterialIndex, placed.named});
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            const auto corner = [&](int index) { return cornerAt(mesh.mVertices[face.mIndices[index]], placed); };
            flat_.triangles.push_back({{corner(0), corner(second), corner(3 - second)}, part});
            flat_.isCollision.push_back(isCollision);
        }
    }

    const SourceRequest& request_;
    const aiScene& scene_;
    SceneFile& flat_;
};

/// Reads the unit and the up axis of an FBX file, and gives the transform into metres. Some releases of the library put
/// their own on the root node, and others none.
aiMatrix4x4 readFbxSettings(const aiScene& scene, const std::string& fileName, SceneFile& flat) {
    std::int32_t axis = 1, sign = 1;
    float single = 1;
    double centimetres = 1;
    if (const aiMetadata* settings = scene.mMetaData) {
        settings->Get("UpAxis", axis);
        settings->Get("UpAxisSign", sign);
        if (!settings->Get("UnitScaleFactor", centimetres) && settings->Get("UnitScaleFactor", single))
            centimetres = single;
    }
    if (axis < 0 || axis > 2 || !std::isfinite(centimetres) || centimetres <= 0)
        throw FileError(fileName, "GlobalSettings", "its up axis or its unit makes no sense; export it again");
    aiMatrix4x4 toMetres, turn;
    aiMatrix4x4::Scaling(aiVector3D(static_cast<float>(centimetres / 100)), toMetres);
    flat.statesUnit = true;
    flat.up = axis == 2 && sign > 0 ? UpAxis::Z : UpAxis::Y;
    if (centimetres != 100)
        flat.notes.push_back("Its unit is " + numberText(centimetres, 3) + " cm. Settings and exports are in metres.");
    if (axis == 0 || sign < 0) {
        aiVector3D up;
        up[axis] = sign < 0 ? -1 : 1;
        aiMatrix4x4::FromToMatrix(up, {0, 1, 0}, turn);
        flat.notes.emplace_back("Neither +Y nor +Z is up in it, so it was turned, and exports have Y up.");
    }
    return turn * toMetres;
}

} // namespace

SceneFile readSceneFile(const SourceRequest& request) {
    const std::string name = pathText(request.file);
    const bool isObj = lowerCase(name).ends_with(".obj"), isFbx = lowerCase(name).ends_with(".fbx");
    if (!isObj && !isFbx && request.bytes.find("_meshopt_compression\"") != std::string_view::npos)
        throw FileError(
            name, "",
            "its meshes are compressed with meshopt, which Cairn cannot read; export it uncompressed, or with Draco");
    Assimp::Importer importer;
    auto* files = new WatchedSceneFiles;
    importer.SetIOHandler(files);
    for (const char* unused : {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES})
        importer.SetPropertyBool(unused, false);
    importer.SetProgressHandler(new SceneProgress(request.progress));
    const aiScene* scene = importer.ReadFile(name, aiProcess_Triangulate | aiProcess_ValidateDataStructure);
    report(request.progress, 1, 1);
    if (!scene || !scene->mRootNode)
        throw FileError(
            name, "", "it cannot be read as a 3D scene: " + printable(importer.GetErrorString()) + "; export it again");
    SceneFile flat;
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials))
        flat.materials.push_back(sceneMaterialOf(*material));
    if (!isObj) flat.up = UpAxis::Y;
    const aiMatrix4x4 root = isFbx ? readFbxSettings(*scene, name, flat) : scene->mRootNode->mTransformation;
    SceneFlattener(request, *scene, flat).addAll(root, !isObj);
    files->found.erase(request.file.lexically_normal());
    flat.alsoRead.assign(files->found.begin(), files->found.end());
    if (!files->firstMissing.empty() && flat.alsoRead.empty())
        flat.notes.push_back(excerpt(files->firstMissing) + " is missing, so the materials have no colours.");
    return flat;
}

} // namespace cairn
