# usage: godot --headless --fixed-fps 60 -s tests/run.gd -- [PART OF A TEST'S NAME]
extends SceneTree

const SUITES = ["tiles", "colliders", "levels", "agents"]


class ErrorLog extends Logger:
	var errors = []

	func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
		errors.append("%s %s (%s:%d)" % [code, rationale, file, line])


func _initialize():
	var errors = ErrorLog.new()
	var wanted = OS.get_cmdline_user_args()
	var failed = 0
	var ran = 0
	OS.add_logger(errors)
	await process_frame
	for name in SUITES:
		var script = load("res://tests/%s.gd" % name)
		if not script.can_instantiate():
			failed += 1
			continue
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_") or (wanted and wanted[0] not in method.name):
				continue
			var suite = script.new()
			suite.errors = errors.errors
			root.add_child(suite)
			await suite.call(method.name)
			var faults = suite.faults + errors.errors
			suite.free()
			print("FAIL " if faults else "pass ", method.name, "\n    " if faults else "",
					"\n    ".join(faults.slice(0, 5)))
			failed += 1 if faults else 0
			ran += 1
			errors.errors.clear()
	OS.remove_logger(errors)
	print("%d of %d failed" % [failed, ran])
	quit(1 if failed or ran == 0 else 0)
