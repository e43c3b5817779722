/** Loads rule packs and puts questions to them. No package outside it knows Drools. */
@NullMarked
package dev.schedlint.drools;

import org.jspecify.annotations.NullMarked;
