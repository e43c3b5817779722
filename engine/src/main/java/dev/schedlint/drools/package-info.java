/** Loads rule packs and puts questions to them. No other package knows the Drools runtime. */
@NullMarked
package dev.schedlint.drools;

import org.jspecify.annotations.NullMarked;
