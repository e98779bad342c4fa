/**
 * Shows what the rules claim about a client or the server: the faulty form fails or misbehaves, and the corrected one
 * does not.
 */
package dev.redlint.conformance.rules;
