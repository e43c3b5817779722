/** Takes a workload through the rules of the API server: validation, mutation and admission. */
@NullMarked
package dev.schedlint.admission;

import org.jspecify.annotations.NullMarked;
