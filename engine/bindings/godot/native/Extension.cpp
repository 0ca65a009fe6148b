// The one class that the library gives Godot. Its static methods are the functions of `cairn.h`, without `cairn_`, and
// its instances are their handles. A call that fails reports why, and gives null.

#include "engine/bindings/godot/native/Answers.h"

#include <Calls.h>

namespace cairn::godot {
namespace {

struct Extension {
    GDExtensionClassLibraryPtr library = nullptr;
    Name className{"CairnNative"};
    Name parentName{"RefCounted"};
};

Extension& extension() {
    static Extension only;
    return only;
}

std::string& lastError() {
    thread_local std::string message;
    return message;
}

struct Instance {
    std::unique_ptr<void, decltype(&cairn_free)> handle;
};

GDExtensionObjectPtr makeInstance(void* handle) {
    static constexpr GDExtensionInstanceBindingCallbacks noCallbacks{};
    GDExtensionObjectPtr object =
        CAIRN_GODOT(ClassdbConstructObject2, classdb_construct_object2)(extension().parentName.data());
    auto* instance = new Instance{{handle, cairn_free}};
    CAIRN_GODOT(ObjectSetInstance, object_set_instance)(object, extension().className.data(), instance);
    CAIRN_GODOT(ObjectSetInstanceBinding, object_set_instance_binding)
    (object, extension().library, instance, &noCallbacks);
    return object;
}

void runCall(void* data, void* /*instance*/, const void* const* arguments, GDExtensionInt count, void* answer,
             GDExtensionCallError* /*error*/) {
    const Call& call = *static_cast<const Call*>(data);
    try {
        Arguments given({reinterpret_cast<const Variant* const*>(arguments), static_cast<std::size_t>(count)});
        *static_cast<Variant*>(answer) = call.run(given);
    } catch (const std::exception& error) {
        lastError() = error.what();
        CAIRN_GODOT(PrintError, print_error)(("Cairn: " + lastError()).c_str(), call.name, "addons/cairn", 0, 0);
    }
}

void addMethod(const Call& call) {
    constexpr std::uint32_t nilIsVariant = 1 << 17;
    const Name name(call.name), none("");
    void* noText = nullptr;
    GDExtensionPropertyInfo answer{GDEXTENSION_VARIANT_TYPE_NIL, none.data(), none.data(), 0, &noText, nilIsVariant};
    GDExtensionClassMethodInfo method{};
    method.name = name.data();
    method.method_userdata = const_cast<Call*>(&call);
    method.call_func = runCall;
    method.method_flags = GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG;
    method.has_return_value = 1;
    method.return_value_info = &answer;
    CAIRN_GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
    (extension().library, extension().className.data(), &method);
}

void addClass(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = 1;
    info.create_instance_func = [](void* /*data*/, GDExtensionBool /*notify*/) { return makeInstance(nullptr); };
    info.free_instance_func = [](void* /*data*/, void* instance) { delete static_cast<Instance*>(instance); };
    CAIRN_GODOT(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)
    (extension().library, extension().className.data(), extension().parentName.data(), &info);
    static constexpr Call errorMessage{"error_message", [](Arguments& /*given*/) { return Variant(lastError()); }};
    addMethod(errorMessage);
    for (const Call& call : allCalls)
        addMethod(call);
}

void removeClass(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    CAIRN_GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)
    (extension().library, extension().className.data());
}

} // namespace

Variant objectOf(void* handle) {
    GDExtensionObjectPtr object = makeInstance(handle);
    return {GDEXTENSION_VARIANT_TYPE_OBJECT, &object};
}

void* handleIn(const Variant& object) {
    if (object.type() != GDEXTENSION_VARIANT_TYPE_OBJECT || !object.as<void*>()) return nullptr;
    void* instance = CAIRN_GODOT(ObjectGetInstanceBinding, object_get_instance_binding)(object.as<void*>(),
                                                                                        extension().library, nullptr);
    return instance ? static_cast<Instance*>(instance)->handle.get() : nullptr;
}

cairn_result* sharedResult() {
    const auto make = [] {
        cairn_result* result = nullptr;
        check(cairn_result_new(&result));
        return result;
    };
    thread_local const std::unique_ptr<cairn_result, decltype(&cairn_free)> result(make(), cairn_free);
    return result.get();
}

} // namespace cairn::godot

// NOLINTNEXTLINE(readability-identifier-naming): a name in C.
extern "C" CAIRN_API GDExtensionBool cairn_godot_init(GDExtensionInterfaceGetProcAddress lookUp,
                                                      GDExtensionClassLibraryPtr library,
                                                      GDExtensionInitialization* initialization) {
    using namespace cairn::godot;
    connectToGodot(lookUp);
    extension().library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, addClass, removeClass};
    return 1;
}
