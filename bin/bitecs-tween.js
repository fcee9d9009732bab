#!/usr/bin/env node
// A package manager links this before the build has made what it imports.
import '../dist/scheme/cli.js'
