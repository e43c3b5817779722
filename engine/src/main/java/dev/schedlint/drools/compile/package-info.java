/** Compiles DRL, and says where it is miswritten in words that need no knowledge of Drools. */
@NullMarked
package dev.schedlint.drools.compile;

import org.jspecify.annotations.NullMarked;
