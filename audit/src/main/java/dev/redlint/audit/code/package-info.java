/** What the source says: the key maps of services, their owners, and which pattern a real key belongs to. */
@NullMarked
package dev.redlint.audit.code;

import org.jspecify.annotations.NullMarked;
