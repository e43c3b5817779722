/** The arithmetic of the workload controllers: which pods are created and deleted, and when. */
@NullMarked
package dev.schedlint.controllers;

import org.jspecify.annotations.NullMarked;
