"""What a program can lean on: modules and their names, routes, templates, tags and commands."""

import inspect
from importlib import import_module
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.db.migrations.loader import MigrationLoader
from django.template import engines
from django.urls import URLResolver, get_resolver

PACKAGES = ("accounts", "puzzles", "rolls", "wordgames")


def surface():
    return {
        "modules": {name: _names_in(import_module(name)) for name in _modules()},
        "templates": sorted(
            str(path.relative_to(folder))
            for folder in map(Path, engines["django"].dirs)
            for path in folder.rglob("*.*")
        ),
        **listed(),
    }


def listed():
    """The kinds of name that can be listed whole, old ones included."""
    libraries = engines["django"].engine.template_libraries
    ours = {app.label for app in apps.get_app_configs() if app.name.startswith(PACKAGES)}
    return {
        "routes": sorted(set(_routes(get_resolver().url_patterns))),
        "tags": sorted(
            f"{name}:{tag}"
            for name, library in libraries.items()
            for tag, function in (library.tags | library.filters).items()
            if function.__module__.startswith(PACKAGES)
        ),
        "flags": sorted(
            f"{name} {flag}"
            for name, app in get_commands().items()
            if app.startswith(PACKAGES)
            for action in load_command_class(app, name).create_parser("", name)._actions
            for flag in action.option_strings or [action.dest]
        ),
        "settings": sorted(filter(str.isupper, vars(import_module("wordgames.settings")))),
        "tables": sorted(f"{m._meta.label} {m._meta.db_table}" for m in apps.get_models()),
        "migrations": sorted(
            f"{app}.{name}" for app, name in MigrationLoader(None).disk_migrations if app in ours
        ),
    }


def parameters(function):
    """As `a, b=, *, c=`: each one's name, with = if it has a default."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ""
    marks = {inspect.Parameter.KEYWORD_ONLY: "*"}
    return " ".join(
        f"{marks.get(one.kind, '')}{one.name}{'=' * (one.default is not one.empty)}"
        for one in found
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    )


def _modules():
    root = settings.DATA_DIR.parent
    paths = (path for package in PACKAGES for path in (root / package).rglob("*.py"))
    names = (".".join(path.relative_to(root).with_suffix("").parts) for path in paths)
    return sorted(name.removesuffix(".__init__") for name in names if ".migrations" not in name)


def _names_in(module):
    """Each public function, class and method with its parameters, and each constant."""
    source, names = inspect.getsource(module) if Path(module.__file__).stat().st_size else "", {}
    exported = getattr(module, "__all__", ())
    for name, value in vars(module).items():
        own = getattr(value, "__module__", None) == module.__name__ and callable(value)
        assigned = f"\n{name} = " in source or f"\n{name}: " in source or f"def {name}(" in source
        if name.startswith("_") or not (own or assigned or name in exported):
            continue
        names[name] = parameters(value) if own else ""
        if own and inspect.isclass(value):
            for inner in vars(value):
                if not inner.startswith("_") and f"def {inner}(" in inspect.getsource(value):
                    names[f"{name}.{inner}"] = parameters(getattr(value, inner))
    return names


def _routes(patterns, prefix=""):
    for one in patterns:
        if isinstance(one, URLResolver):
            yield from _routes(one.url_patterns, f"{prefix}{one.pattern}")
        else:
            yield f"{one.name} /{prefix}{one.pattern}"
